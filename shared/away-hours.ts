import { clockAt, dayAt, instantAt, weekdayIndex, WEEKDAYS } from "./booking/time";
import { nameOfZone } from "./booking/words";
import type { AwayHours } from "./contracts/inbox";

/** From today to the same weekday next week. */
const DAYS_AHEAD = [0, 1, 2, 3, 4, 5, 6, 7];

/** What a visitor is told at `now`, or null while the team is there. */
export function awayNotice(hours: AwayHours, zone: string, now: number) {
  if (!hours.isEnabled) return null;
  const today = dayAt(now, zone);
  const [next] = DAYS_AHEAD.flatMap((ahead) => {
    const day = today + ahead;
    const weekday = WEEKDAYS[weekdayIndex(day)];
    const open = hours.availability.find((each) => each.available && each.day === weekday);
    return (open?.timeSlots ?? []).map(({ startTime, endTime }) => ({
      dayName: ["today", "tomorrow"][ahead] ?? (ahead === 7 ? `next ${weekday}` : weekday),
      start: instantAt(day, startTime, zone),
      end: instantAt(day, endTime, zone),
    }));
  })
    .filter(({ end }) => end > now)
    .sort((a, b) => a.start - b.start);
  if (next && next.start <= now) return null;

  const until = next
    ? `until ${next.dayName} at ${clockAt(next.start, zone)} (${nameOfZone(zone)} time)`
    : "at the moment";
  return `The team is away ${until}. ${hours.message}`.trim();
}
