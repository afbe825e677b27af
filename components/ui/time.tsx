import { useSyncExternalStore } from "react";
import { labelLocale } from "@/shared/labels/labels";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

function everyMinute(onTick: () => void) {
  const timer = setInterval(onTick, MINUTE_MS);
  return () => clearInterval(timer);
}

function shortAge(date: Date, ago: string) {
  const age = Date.now() - date.getTime();
  if (age < MINUTE_MS) return ago ? "just now" : "now";
  if (age < HOUR_MS) return `${Math.floor(age / MINUTE_MS)}m${ago}`;
  if (age < DAY_MS) return `${Math.floor(age / HOUR_MS)}h${ago}`;
  if (age < 7 * DAY_MS) return `${Math.floor(age / DAY_MS)}d${ago}`;
  return date.toLocaleDateString([], {
    day: "numeric",
    month: "short",
    year: age > 300 * DAY_MS ? "numeric" : undefined,
  });
}

export const fullTime = (instant: string) =>
  new Date(instant).toLocaleString(labelLocale(), { dateStyle: "medium", timeStyle: "short" });

/** The time alone today, and with its date before that. */
export function clockTime(instant: string) {
  const date = new Date(instant);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday
    ? date.toLocaleTimeString(labelLocale(), { timeStyle: "short" })
    : fullTime(instant);
}

/** "5m", for a row in a list, or "5m ago" in a sentence. */
export function Age({ instant, isInSentence }: { instant: string; isInSentence?: boolean }) {
  const age = useSyncExternalStore(everyMinute, () =>
    shortAge(new Date(instant), isInSentence ? " ago" : ""),
  );
  return (
    <time
      dateTime={instant}
      title={fullTime(instant)}
      className="shrink-0 text-xs font-normal text-ink-muted tabular-nums"
    >
      {age}
    </time>
  );
}
