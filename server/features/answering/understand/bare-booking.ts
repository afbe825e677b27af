// "The colour" and "the Friday one" name a booking only after an offer to move or cancel one.
import { readWhen } from "@/server/features/language/when/read-when";
import { plainWordsOf } from "@/server/features/language/words";
import { toIsoDate } from "@/shared/time/time";
import { matchTitles } from "../records/match-titles";
import type { Turn } from "../turn";
import { bareHourIn, proposalIn } from "./bare-time";
import type { Names } from "./sort-diary";

const POINTING = /^(?:the one (?:on|at)|(?:la|el) del?|my|mi) | one$/g;

/** The whole request, if the clause does no more than say which booking it was for. */
export function spellOutBooking(turn: Turn, clause: string, services: Names["services"]) {
  const { subject, change, bookingId, movingTo } = turn.state;
  if (subject !== "own_bookings" || !change) return undefined;
  const said = bareHourIn(clause) ?? proposalIn(clause).replace(/[.,!?]+$/, "");
  const name = said.replace(POINTING, "").replace(/^(?:the|el) /, "");
  const { hasWhen, restWith } = readWhen(name, turn);
  const rest = restWith("");
  const isService = matchTitles(rest, services, turn.language).some(({ isAll }) => isAll);
  const isOnlyWhen = hasWhen && plainWordsOf(rest).length === 0;
  const to = movingTo === undefined ? "" : ` to ${toIsoDate(movingTo)}`;

  if (isService && (!bookingId || name !== said)) return `${change} my ${name}${to}`;
  // A day alone is where to move it, unless it says which one to cancel.
  const isWhich =
    said.search(POINTING) >= 0 || (change === "cancel" && (!bookingId || /^no\b/i.test(clause)));
  return isOnlyWhen && isWhich ? `${change} one ${name}${to}` : undefined;
}
