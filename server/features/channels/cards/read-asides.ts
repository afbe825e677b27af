// What someone writes beside the address that they were asked for: a question, or second thoughts.
import { readWish } from "@/server/features/answering/diary/wish";
import { CANNOT_COME } from "@/server/features/answering/records/match-bookings";
import { startTurn, type Turn } from "@/server/features/answering/turn";
import { bareHourIn, correctionOf } from "@/server/features/answering/understand/bare-time";
import { clausesOf, isAQuestion } from "@/server/features/answering/understand/clauses";
import { sortClause } from "@/server/features/answering/understand/sort-clause";
import { includesDay } from "@/server/features/language/when/days";
import { readWhen } from "@/server/features/language/when/read-when";
import { fold } from "@/server/features/language/words";
import { EMAIL } from "@/shared/text/contact-patterns";
import { clockAt, dayAt } from "@/shared/time/time";
import type { Place } from "./choice";
import type { Desk } from "./desk";

const HESITATES =
  /\b(?:instead|actually|meant|(?<!(?:can'?t|a|long|the) )wait|(?:hold|hang) on|don'?t book|cancel (?:it|that)|not (?:yet|sure)|(?:earlier|later) (?:one|time|slot)|(?:thing|bit|it) (?:earlier|later)|espera|mejor no|attend(?:s|ez)|warten?)\b/;
/** These open as questions do: "…is my email", "can't wait". */
const ONLY_SEEMS_TO_ASK = /^(?:can'?t|will do)\b|\b(?:my|the) (?:e-?mail|address)\b[^?]*$/;
/** Another day or service in one of these changes nothing. */
const ONLY_ENQUIRES = /^\W*(?:how (?:much|long)|are you open|cuanto)\b/;
const JOINING = /^(?:[\s,.;:!-]|(?:and|also|but)\b)+/i;
/** Its day is none that they want. */
const GOOD_WISHES =
  /\b(?:have an? \w+|enjoy (?:the|your)|good) (?:weekend|morning|afternoon|evening)\b/gi;

const turnOf = (desk: Desk, question: string) => startTurn({ ...desk, question, history: [] });

function namesAnotherTime(turn: Turn, words: string, place: Place) {
  const { days, time, from, until } = readWhen(words, turn).when;
  const start = Date.parse(place.start);
  const [day, clock] = [dayAt(start, turn.zone), clockAt(start, turn.zone)];
  const isSameDay = !days || includesDay(days, day);
  const isOutside = (!!from && clock < from) || (!!until && clock >= until);
  return !isSameDay || isOutside || (!!time && time !== clock);
}

function rulesOutATime(turn: Turn, clause: string) {
  const { hasWhen, restWith } = readWhen(clause, turn);
  return CANNOT_COME.test(fold(clause)) || (!hasWhen && restWith("§").includes("§"));
}

/** Whether the clause asks for something other than `place`, or only holds it back. */
async function readDoubt(desk: Desk, clause: string, place: Place) {
  const turn = turnOf(desk, clause);
  const words = bareHourIn(clause) ?? clause;
  const { named, asked, has, services, people } = await readWish(turn, words);
  const visit = [place.eventTypeId, ...(place.thenEventTypeIds ?? [])];
  const namesOther =
    has("another") ||
    namesAnotherTime(turn, words, place) ||
    named.some(({ id }) => !visit.includes(id)) ||
    asked.some(({ staffId }) => staffId !== place.staffId);
  if (namesOther && !ONLY_ENQUIRES.test(fold(clause))) {
    const { intent } = await sortClause(turn, words, { services, people });
    return intent === "book" || has("wants") ? "proposes" : "hesitates";
  }
  const hesitates = HESITATES.test(fold(clause)) || has("neverMind") || rulesOutATime(turn, clause);
  return hesitates ? "hesitates" : undefined;
}

/** The clauses that need an answer of their own, and what doubt they put `place` in. */
export async function readAsides(desk: Desk, text: string, place: Place) {
  const asides: string[] = [];
  const doubts = new Set<Awaited<ReturnType<typeof readDoubt>>>();
  for (const part of text.replace(GOOD_WISHES, "").split(EMAIL).flatMap(clausesOf)) {
    const clause = part.replace(JOINING, "");
    const doubt = clause ? await readDoubt(desk, clause, place) : undefined;
    const asks = isAQuestion(clause) && !ONLY_SEEMS_TO_ASK.test(fold(clause));
    if (doubt === "proposes" || asks) asides.push(clause);
    doubts.add(doubt);
  }
  return { asides, proposes: doubts.has("proposes"), hesitates: doubts.has("hesitates") };
}

/** Of the lines under a typed choice, those that ask or correct. The rest may be a signature. */
export const asidesAmong = (desk: Desk, lines: string[]) =>
  lines.filter((line) => /[?؟？]\s*$/.test(line) || correctionOf(turnOf(desk, line), line));
