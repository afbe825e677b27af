import { type Day, DAY_MS, MONTHS, parseDate, weekdayIndex, WEEKDAYS } from "./time";

const MONTH =
  "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DATE = "(\\d{1,2})(?:st|nd|rd|th)?";
const DATE_FIRST = new RegExp(`\\b${DATE}(?: of)?[ -]${MONTH}\\b`);
const MONTH_FIRST = new RegExp(`\\b${MONTH}(?: the)? ${DATE}\\b`);
const RELATIVE = new RegExp(`\\b(day after tomorrow|today|tomorrow|${WEEKDAYS.join("|")})\\b`, "i");
const DAYS_AWAY: Record<string, number> = { today: 0, tomorrow: 1, "day after tomorrow": 2 };

/**
 * The day that a sentence names: "friday", "next friday", "next week friday", "tomorrow" or "14-MAR".
 * It is left relative, because only the visitor's browser knows which day it is for them.
 */
export function findWantedDay(sentence: string) {
  const text = sentence.toLowerCase();
  const [, date, month] = DATE_FIRST.exec(text) ?? [];
  const [, laterMonth = month, laterDate = date] = date ? [] : (MONTH_FIRST.exec(text) ?? []);
  if (laterMonth && laterDate)
    return `${laterDate.padStart(2, "0")}-${laterMonth.slice(0, 3).toUpperCase()}`;

  const relative = RELATIVE.exec(text)?.[1];
  if (/\bnext week\b/.test(text)) return `next week ${relative ?? "monday"}`;
  return relative && text.includes(`next ${relative}`) ? `next ${relative}` : relative;
}

/** The first such day from `today` on. */
export function resolveWantedDay(wanted: string, today: Day): Day | undefined {
  if (MONTHS.includes(wanted.slice(3))) {
    const year = new Date(today * DAY_MS).getUTCFullYear();
    return [year, year + 1]
      .map((each) => parseDate(`${wanted}-${each}`))
      .find((day) => day >= today);
  }
  const index = WEEKDAYS.findIndex((name) => wanted.endsWith(name.toLowerCase()));
  if (index < 0) return wanted in DAYS_AWAY ? today + (DAYS_AWAY[wanted] ?? 0) : undefined;
  const inThisWeek = today - weekdayIndex(today) + index;
  const earliest = wanted.startsWith("next") ? today + 1 : today;
  return wanted.startsWith("next week") || inThisWeek < earliest ? inThisWeek + 7 : inThisWeek;
}
