// Words in, requests out. It reads no records but the names of what can be booked, and with whom.
import { coreOf } from "@/server/features/brain/text/question";
import type { Turn } from "../turn";
import { spellOutBooking } from "./bare-booking";
import { spellOutTime } from "./bare-time";
import { clausesOf, isAQuestion } from "./clauses";
import { wordsBeyond } from "./intents";
import type { Intent } from "./phrases";
import { type Clause, COURTESIES, sortClause } from "./sort-clause";
import type { Names } from "./sort-diary";

/** One thing that the visitor wants, with whatever else they remarked. */
export interface Request {
  intent: Intent;
  text: string;
  remarks: string;
}

const OF_OWN_RECORDS: Intent[] = ["own_membership", "own_credits"];

export const isCourtesy = ({ intent }: { intent: Intent }) => COURTESIES.includes(intent);

/** A remark is no request. It belongs with the question or the booking that it explains. */
const isRemark = ({ intent, text }: Clause) => intent === "question" && !isAQuestion(coreOf(text));

/** "I must cancel. It was for Friday": a day or time belongs to the booking that the message is about. */
function withTimesPlaced(clauses: Clause[]) {
  const main = (["own_bookings", "book"] as const).find((wanted) =>
    clauses.some(({ intent }) => intent === wanted),
  );
  return clauses.map((clause) => {
    const isLoose =
      clause.hasWhen && !clause.hasKeyword && ["book", "question"].includes(clause.intent);
    return main && isLoose ? { ...clause, intent: main } : clause;
  });
}

/** "My card expired. How do I update it?": a question with no subject of its own is part of the request before it. */
const withFollowOnsPlaced = (clauses: Clause[], { language }: Turn) =>
  clauses.map((clause, index) => {
    const { intent } = clauses[index - 1] ?? clause;
    const isFollowOn =
      clause.intent === "question" &&
      OF_OWN_RECORDS.includes(intent) &&
      wordsBeyond([intent], clause.text, language).length === 0;
    return isFollowOn ? { ...clause, intent } : clause;
  });

function gather(clauses: Clause[]): Request[] {
  let wanted = clauses.every(isCourtesy)
    ? clauses.slice(-1)
    : withTimesPlaced(clauses).filter((clause) => !isCourtesy(clause));
  if (wanted.some(({ intent }) => intent === "person"))
    wanted = wanted.filter(({ intent }) => intent !== "bot");
  // "Never mind. What about Friday?" goes on with the booking.
  if (wanted.some(({ intent }) => intent === "book"))
    wanted = wanted.filter(({ intent }) => intent !== "never_mind");
  const remarks = wanted.flatMap((clause) => (isRemark(clause) ? clause.text : [])).join(" ");
  const requests: Request[] = [];
  for (const { intent, text } of wanted.filter((clause) => !isRemark(clause))) {
    const same = requests.find((request) => request.intent === intent && intent !== "question");
    if (same) same.text += ` ${text}`;
    else requests.push({ intent, text, remarks });
  }
  return requests.length > 0 || !remarks
    ? requests
    : [{ intent: "question", text: remarks, remarks: "" }];
}

export async function understand(turn: Turn, message: string, names: Names) {
  const clauses: Clause[] = [];
  const isATitle = names.services.some(({ title }) => title === message);
  for (const text of isATitle ? [message] : clausesOf(message)) {
    const meant =
      spellOutBooking(turn, text, names.services) ?? spellOutTime(turn, text, names.services);
    clauses.push(await sortClause(turn, meant, names));
  }
  return gather(withFollowOnsPlaced(clauses, turn));
}
