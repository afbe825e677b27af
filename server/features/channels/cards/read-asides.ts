// What someone writes beside the address that they were asked for: a question, or second thoughts.
import { readWish } from "@/server/features/answering/diary/wish";
import { startTurn, type Turn } from "@/server/features/answering/turn";
import { bareHourIn } from "@/server/features/answering/understand/bare-time";
import { clausesOf, isAQuestion } from "@/server/features/answering/understand/clauses";
import { readWhen } from "@/server/features/language/when/read-when";
import { fold } from "@/server/features/language/words";
import { EMAIL } from "@/shared/text/contact-patterns";
import { clockAt, dayAt } from "@/shared/time/time";
import type { Place } from "./choice";
import type { Desk } from "./desk";

const HESITATES =
  /\b(?:instead|(?<!can'?t )wait|(?:hold|hang) on|don'?t book|not yet|(?:earlier|later) (?:one|time|slot)|(?:thing|bit|it) (?:earlier|later)|espera|attend(?:s|ez)|warten?)\b/;
/** These open as questions do: "…is my email", "can't wait". */
const ONLY_SEEMS_TO_ASK = /^(?:can'?t|will do)\b|\b(?:my|the) (?:e-?mail|address)\b[^?]*$/;
const JOINING = /^(?:[\s,.;:!-]|(?:and|also|but)\b)+/i;

function namesAnotherTime(turn: Turn, clause: string, place: Place) {
  const { days, time } = readWhen(bareHourIn(clause) ?? clause, turn).when;
  const start = Date.parse(place.start);
  const day = dayAt(start, turn.zone);
  const apart = day - (days?.first ?? day);
  const isSameDay = days?.isWeekday ? apart % 7 === 0 : apart >= 0 && apart < (days?.count ?? 1);
  return !isSameDay || (!!time && time !== clockAt(start, turn.zone));
}

async function wantsOtherThan(desk: Desk, clause: string, place: Place) {
  const turn = startTurn({ ...desk, question: clause, history: [] });
  const { named, asked, has } = await readWish(turn, clause);
  const visit = [place.eventTypeId, ...(place.thenEventTypeIds ?? [])];
  return (
    HESITATES.test(fold(clause)) ||
    has("neverMind", "another") ||
    namesAnotherTime(turn, clause, place) ||
    named.some(({ id }) => !visit.includes(id)) ||
    asked.some(({ staffId }) => staffId !== place.staffId)
  );
}

/** The clauses that need an answer of their own, and whether any puts `place` in doubt. */
export async function readAsides(desk: Desk, text: string, place: Place) {
  const asides: string[] = [];
  let isInDoubt = false;
  for (const part of text.split(EMAIL).flatMap(clausesOf)) {
    const clause = part.replace(JOINING, "");
    const doubts = !!clause && (await wantsOtherThan(desk, clause, place));
    if (doubts || (isAQuestion(clause) && !ONLY_SEEMS_TO_ASK.test(fold(clause))))
      asides.push(clause);
    isInDoubt ||= doubts;
  }
  return { asides, isInDoubt };
}
