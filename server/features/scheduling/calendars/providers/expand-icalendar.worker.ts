import ICAL from "ical.js";
import { DAY_MS, fromWallTime, isTimeZone, overlaps, type Span } from "@/shared/booking/time";

interface Task {
  text: string;
  range: Span;
  /** For dates, and for times that name no zone. */
  timezone: string;
}

const wallOf = (time: ICAL.Time) =>
  Date.UTC(time.year, time.month - 1, time.day, time.hour, time.minute, time.second);

/** ical.js knows only the zones that the file defines, and many files just name one. */
function instantOf(time: ICAL.Time, event: ICAL.Event, property: string, fallback: string) {
  if (time.isDate) return fromWallTime(wallOf(time), fallback);
  if (time.zone !== ICAL.Timezone.localTimezone) return time.toUnixTime() * 1000;
  const { component } = event;
  const named = (
    component.getFirstProperty(property) ?? component.getFirstProperty("dtstart")
  )?.getFirstParameter("tzid");
  return fromWallTime(wallOf(time), named && isTimeZone(named) ? named : fallback);
}

const blocks = ({ component }: ICAL.Event) =>
  component.getFirstPropertyValue("status") !== "CANCELLED" &&
  component.getFirstPropertyValue("transp") !== "TRANSPARENT";

function* occurrences(event: ICAL.Event, { range, timezone }: Task, replaced: Set<string>) {
  const place = (start: ICAL.Time, end: ICAL.Time) => ({
    start: instantOf(start, event, "dtstart", timezone),
    end: instantOf(end, event, "dtend", timezone),
  });
  const first = place(event.startDate, event.endDate);
  if (!event.isRecurring()) {
    yield first;
    return;
  }

  const length = first.end - first.start;
  const starts = event.iterator();
  for (let next = starts.next(); next && wallOf(next) < range.end + DAY_MS; next = starts.next()) {
    // Placing a time in its zone is the slow part, and a series may be years old.
    if (wallOf(next) + length < range.start - 2 * DAY_MS) continue;
    const start = instantOf(next, event, "dtstart", timezone);
    if (replaced.has(`${event.uid} ${start}`)) continue;
    // Dates run from midnight to midnight, however long the clocks make that.
    const lastMidnight = wallOf(next) + wallOf(event.endDate) - wallOf(event.startDate);
    yield { start, end: next.isDate ? fromWallTime(lastMidnight, timezone) : start + length };
  }
}

function expand(task: Task) {
  const calendar = ICAL.Component.fromString(task.text.trimStart());
  if (calendar.name !== "vcalendar") return null;
  // A changed occurrence is read as an event of its own, since it may have moved into the range.
  const events = calendar
    .getAllSubcomponents("vevent")
    .map((each) => new ICAL.Event(each, { exceptions: [] }));
  const replaced = new Set(
    events
      .filter((event) => event.isRecurrenceException())
      .map(
        (event) =>
          `${event.uid} ${instantOf(event.recurrenceId, event, "recurrence-id", task.timezone)}`,
      ),
  );
  return events
    .filter(blocks)
    .flatMap((event) =>
      [...occurrences(event, task, replaced)]
        .filter((span) => overlaps(span, task.range))
        .map((span) => ({ ...span, uid: event.uid })),
    );
}

/** The busy spans of an iCalendar file within a range, or null if it cannot be read. */
export default function expandICalendar(task: Task) {
  try {
    return expand(task);
  } catch {
    return null;
  }
}
