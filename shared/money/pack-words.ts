// A pack's terms, as its card and the agent give them.
import type { Wording } from "@/shared/labels/labels";

export function nameOfSessions(t: Wording["t"], count: number | null, names?: string) {
  const counted = count === 1 ? t("1 session") : t("{count} sessions", { count: count ?? 0 });
  const sessions = count === null ? t("Unlimited sessions") : counted;
  return names ? t("{sessions} of {names}", { sessions, names }) : sessions;
}

export function nameOfLife(t: Wording["t"], days: number | null) {
  if (days === null) return t("Never expires");
  return days === 1
    ? t("Valid for a day from payment")
    : t("Valid for {days} days from payment", { days });
}
