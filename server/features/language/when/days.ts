// Days, in glossed text. chrono reads them, with parsers of ours for what it misses.
import type { Parser } from "chrono-node";
import { casual } from "chrono-node/en";
import { type Day, DAY_MS, weekdayIndex, WEEKDAYS } from "@/shared/time/time";
import type { Mention } from "./clock";

export interface Days {
  first: Day;
  count: number;
  /** Named by its weekday alone, so it may mean any such day. */
  isWeekday?: boolean;
}

export const includesDay = ({ first, count, isWeekday }: Days, day: Day) =>
  isWeekday ? weekdayIndex(day) === weekdayIndex(first) : day >= first && day < first + count;

const ORDINALS = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
  thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(
  /\s+/,
);

const FEASTS: Record<string, [month: number, day: number]> = {
  "(?:christmas|xmas) eve|nochebuena|heiligabend": [12, 24],
  "(?:christmas|xmas)(?: day)?(?! eve)|navidad|noel|weihnachten|natal": [12, 25],
  "boxing day": [12, 26],
  "new year'?s eve|nye|nochevieja|silvester": [12, 31],
  "new year'?s(?: day)?(?! eve)|ano n(?:ue|o)vo|neujahr|jour de l'an": [1, 1],
};

/** chrono works in the machine's zone, so days cross into it and back as year, month and date. */
const toLocal = (day: Day) => {
  const date = new Date(day * DAY_MS);
  return new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 12);
};
const fromLocal = (date: Date): Day =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** A parser for the first day from today on that `isIt`. */
const nextDay = (pattern: string, isIt: (date: Date, match: string[]) => boolean): Parser => ({
  pattern: () => new RegExp(String.raw`\b(?:${pattern})\b`),
  extract({ refDate }, match) {
    const today = fromLocal(refDate);
    for (let ahead = 0; ahead <= 366; ahead++) {
      const date = toLocal(today + ahead);
      if (isIt(date, match))
        return { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
    }
    return null;
  },
});

const DAY_OF_MONTH = String.raw`(?:(?:the )?(\d{1,2})(?:st|nd|rd|th)|the (${ORDINALS.join("|")})(?= of (?:this|the|next) month| ?$| ?[.,?!]| at\b))`;
const COUNTS_SOMETHING = String.raw`(?! (?:one|option|slot|time|floor|birthday|visit|session|class|lesson|appointment|century|street|st|avenue|ave)\b)`;

const OUR_PARSERS = [
  nextDay(
    String.raw`${DAY_OF_MONTH}${COUNTS_SOMETHING}(?: (?:of )?(this|the|next) month)?`,
    (date, [, digits, word = ""]) =>
      date.getDate() === Number(digits ?? ORDINALS.indexOf(word) + 1),
  ),
  ...Object.entries(FEASTS).map(([names, [month, day]]) =>
    nextDay(names, (date) => date.getMonth() + 1 === month && date.getDate() === day),
  ),
];

const reader = casual.clone();
reader.parsers.push(...OUR_PARSERS);
// Its refiners would join "Tuesday to Friday" into a range, and "the 9th" to a time.
reader.refiners = reader.refiners.filter(({ constructor }) => !/Range|Time/.test(constructor.name));

/** chrono's own day-first reader takes "Feb 14" for a month of 2014, so we turn 14/2 around for it. */
const monthFirst = (glossed: string) =>
  glossed.replace(/\b(\d{1,2})(?:\/|\.(?=\d\d?\.))(\d{1,2})\b(?:\.(?=\d))?/g, (date, day, month) =>
    `${month}/${day}`.padEnd(date.length, "/"),
  );

const WEEKDAY = WEEKDAYS.join("|").toLowerCase();
const NAMES_A_DAY = new RegExp(String.raw`\d|${WEEKDAY}|to(?:day|morrow)|\bin .*(?:day|week)`);
/** chrono takes these for today. */
const IS_NO_DAY = /^now$|\b(?:min|hour|hr|sec(?:ond)?s\b)|\d ?[hms]\b/;

/** "Friday next week" is in the week that starts on Monday, whatever today is. */
function weeksIn(glossed: string, today: Day): Mention<Days>[] {
  const pattern = `(?:(${WEEKDAY}),? (?:of )?)?(?:(this|next) week|(?:(this|next|the) )?(weekend)s?)(?:,? (?:on )?(${WEEKDAY}))?\\b|day after tomorrow`;
  return [...glossed.matchAll(new RegExp(pattern, "g"))].map((match) => {
    const [words, before, week, whichWeekend, weekend, weekday = before] = match;
    const monday = today - weekdayIndex(today) + ((week ?? whichWeekend) === "next" ? 7 : 0);
    const start = monday + (weekend ? 5 : 0);
    const named = monday + WEEKDAYS.findIndex((each) => each.toLowerCase() === weekday);
    const first = Math.max(today, start);
    const value = weekday
      ? { first: named < today ? named + 7 : named, count: 1 }
      : { first, count: monday + 7 - first };
    return {
      index: match.index,
      length: words.length,
      value: week || weekend ? value : { first: today + 2, count: 1 },
    };
  });
}

/** Each day or run of days that the text names, from `today` on. `zone` decides what 3/4 means. */
export function daysIn(glossed: string, today: Day, zone: string): Mention<Days>[] {
  const weeks = weeksIn(glossed, today);
  const dated = zone.startsWith("America/") ? glossed : monthFirst(glossed);
  const isFree = (index: number, length: number) =>
    weeks.every((week) => index >= week.index + week.length || index + length <= week.index);

  const days = reader
    .parse(dated, toLocal(today), { forwardDate: true })
    .filter(({ index, text }) => isFree(index, text.length) && !/^(?:for|within|after) /.test(text))
    .filter(({ text, start }) => start.isCertain("day") || NAMES_A_DAY.test(text))
    .filter(({ start }) => start.isCertain("day") || start.isCertain("weekday"))
    .filter(({ text }) => !IS_NO_DAY.test(text))
    .map(({ index, text, start }) => {
      const [year, month, date] = (["year", "month", "day"] as const).map((part) =>
        start.get(part),
      );
      const first = Date.UTC(year ?? 0, (month ?? 1) - 1, date ?? 1) / DAY_MS;
      return {
        index,
        length: text.length,
        value: { first, count: 1, isWeekday: !start.isCertain("day") },
      };
    })
    .filter(({ value }) => value.first >= today);
  return [...weeks, ...days].sort((a, b) => a.index - b.index);
}
