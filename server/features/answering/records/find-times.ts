// The free times that come nearest to what a visitor asked for.
import type { When } from "@/server/features/language/when/read-when";
import { scheduleRoute } from "@/server/features/scheduling/bookings/routes";
import { invoke } from "@/server/platform/calls/invoke";
import { AppError } from "@/shared/contracts/errors";
import type { Wanted } from "@/shared/contracts/scheduling/bookings";
import { type Day, formatDate, minutesOf, parseDate } from "@/shared/time/time";
import type { Turn } from "../turn";

const MOST_OFFERED = 3;
const DAYS_READ = 21;
/** A free day this long before the one that was asked for may be nearer than any after it. */
const DAYS_BACK = 3;

export interface Times {
  day: Day;
  /** In the visitor's zone, as "15:30", in order. */
  clocks: string[];
  /** False when what was asked for is not free, and these are the nearest. */
  isAsAsked: boolean;
}

/** What times are wanted for. */
type Visit = Omit<Wanted, "agentId">;

export function fits(clock: string, { time, from, until }: When) {
  if (!from && !until) return !time || clock === time;
  return (!from || clock >= from) && (!until || clock < until);
}

async function readFreeDays({ platform, agent, zone }: Turn, visit: Visit, from: Day) {
  const asked = { ...visit, agentId: agent.id, userTimezone: zone, days: DAYS_READ };
  const read = async (date: string) =>
    (await invoke(scheduleRoute, null, { ...asked, date }, { platform })).result;
  const first = await read(formatDate(from));
  const { days } = first.nextFreeDate ? await read(first.nextFreeDate) : first;
  return days
    .filter(({ available }) => available)
    .map(({ date, slots }) => ({ day: parseDate(date), clocks: slots.map((it) => it.startTime) }));
}

/** With no hour named, times from across the day tell more than its first three. */
function spread(clocks: string[]) {
  const step = Math.max(1, (clocks.length - 1) / (MOST_OFFERED - 1));
  return clocks.filter((_, at) => [0, 1, 2].some((nth) => Math.round(nth * step) === at));
}

export function nearest(clocks: string[], when: When) {
  const fitting = clocks.filter((clock) => fits(clock, when));
  const edge =
    when.from && when.until && fitting.length > 0 ? undefined : (when.from ?? when.until);
  const aim = when.time ?? edge;
  if (!aim) return spread(fitting.length > 0 ? fitting : clocks);
  const gap = (clock: string) => Math.abs(minutesOf(clock) - minutesOf(aim));
  return (fitting.length > 0 ? fitting : clocks)
    .toSorted((a, b) => gap(a) - gap(b))
    .slice(0, MOST_OFFERED)
    .sort();
}

async function chooseTimes(turn: Turn, visit: Visit, when: When): Promise<Times | undefined> {
  const { first, count } = when.days ?? { first: turn.today, count: Infinity };
  let free = await readFreeDays(turn, visit, Math.max(turn.today, first - DAYS_BACK));
  // The day may lie beyond the diary's reach.
  if (free.length === 0 && first > turn.today) free = await readFreeDays(turn, visit, turn.today);

  const asked = free.filter(({ day }) => day >= first && day < first + count);
  const hasFit = ({ clocks }: (typeof free)[number]) => clocks.some((clock) => fits(clock, when));
  const exact = asked.find(hasFit);
  const byDistance = free.toSorted(
    (a, b) => Math.abs(a.day - first) - Math.abs(b.day - first) || b.day - a.day,
  );
  const chosen = exact ?? asked[0] ?? byDistance[0];
  return chosen && { day: chosen.day, clocks: nearest(chosen.clocks, when), isAsAsked: !!exact };
}

function unlessUnreadable(error: unknown) {
  if (error instanceof AppError && error.code === "calendar_unreadable") return "unknown" as const;
  throw error;
}

/** Nothing if no time is free, and "unknown" while an outside calendar cannot be read. */
export const findTimes = (turn: Turn, visit: Visit, when: When) =>
  chooseTimes(turn, visit, when).catch(unlessUnreadable);

/** Whether the day has times, all taken, and a list on which to wait for one. */
export async function canWaitFor({ platform, agent, zone }: Turn, visit: Visit, day: Day) {
  const asked = { ...visit, agentId: agent.id, userTimezone: zone, date: formatDate(day), days: 1 };
  const read = await invoke(scheduleRoute, null, asked, { platform }).catch(unlessUnreadable);
  return read !== "unknown" && !!read.result.days[0]?.isFull;
}
