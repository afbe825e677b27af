// "Make it 11" names an hour only while a time is being chosen, or has just been booked.
import { readWhen } from "@/server/features/language/when/read-when";
import { fold, plainWordsOf, wordSet } from "@/server/features/language/words";
import type { Turn } from "../turn";
import type { Names } from "./sort-diary";

/** What stands around a time that is proposed. Neither "for 2" nor "I'll take 2" is one. */
const AROUND_A_TIME =
  wordSet(`actually sorry oh no nope ok okay yes yeah hmm um wait so then well maybe please pls thanks
  instead rather better make change switch it that to how what about can could would shall you u we i
  do go with let lets s say try is be free available works work fine good great prefer d mean meant mejor pero perdon`);
const CORRECTS = /\b(?:(?:make|change|switch) (?:it|that)|instead|actually|meant?|mejor)\b/;

/** The clause without the words at its ends that only propose something. */
export function proposalIn(clause: string) {
  const words = fold(clause).split(/\s+/);
  const tells = (word: string) => plainWordsOf(word).some((each) => !AROUND_A_TIME.has(each));
  return words.slice(words.findIndex(tells), words.findLastIndex(tells) + 1).join(" ");
}

/** "At 11", if the clause proposes that hour and says nothing else. */
export function bareHourIn(clause: string) {
  const [, hour] = /^(1[0-2]|[1-9])[.,!?]*$/.exec(proposalIn(clause)) ?? [];
  return hour && `at ${hour}`;
}

/** "Move it to 11", if the clause proposes a day or time and says nothing else. */
function asAMove(turn: Turn, clause: string) {
  const proposal = bareHourIn(clause) ?? proposalIn(clause);
  const { hasWhen, restWith } = readWhen(proposal, turn);
  return hasWhen && plainWordsOf(restWith("")).length === 0 ? `move it to ${proposal}` : undefined;
}

export const correctionOf = (turn: Turn, clause: string) =>
  CORRECTS.test(fold(clause)) ? asAMove(turn, clause) : undefined;

/** The clause as it would be put by someone who left nothing to the context. */
export function spellOutTime(turn: Turn, clause: string, services: Names["services"]) {
  const { booking, subject, change } = turn.state;
  if (subject === "booked") return correctionOf(turn, clause) ?? clause;
  if (subject === "own_bookings" && change === "move") return asAMove(turn, clause) ?? clause;
  // Of a class, "make it 2" more likely counts seats.
  const isOfVisit = booking && !services.some((it) => it.seats && it.id === booking.eventTypeId);
  const isChoosing = subject === "own_bookings" || (isOfVisit && subject !== "classes");
  return (isChoosing && bareHourIn(clause)) || clause;
}
