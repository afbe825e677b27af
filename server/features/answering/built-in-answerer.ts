// One turn with no language model: understand, decide, say. It says only what the owner's records
// and words say, or that it doesn't know.
import { findTaught } from "@/server/features/brain/find-taught";
import { coreOf } from "@/server/features/brain/text/question";
import { readContacts } from "@/server/features/language/contacts";
import { answerQuestion } from "./answer-question";
import { showTimes } from "./diary/book";
import { decline } from "./follow-up";
import { takeAnswer } from "./qualify";
import { readPeople } from "./records/read-people";
import { readMenu } from "./records/read-services";
import { joinReplies } from "./say/join-replies";
import { skills } from "./skills";
import { takeOwnContact } from "./skills/take-a-lead";
import type { Reply, Turn } from "./turn";
import { isAQuestion } from "./understand/clauses";
import { isCourtesy, type Request, understand } from "./understand/understand";

const ASKS_POLITELY = /\b(?:wonder|know|tell me|ask|[ei]nquir|interested|looking for)/i;

async function replyFromSkill(turn: Turn, request: Request) {
  for (const skill of skills) {
    const input = skill.take(request, turn);
    if (input !== null) return skill.run(turn, input);
  }
  return null;
}

/** The owner may correct a stock reply too, but a call for a person is never lost. */
async function asTaught(turn: Turn, { text }: Request, stock: Reply): Promise<Reply> {
  if (stock.outcome === "asked_for_person") return stock;
  const taught = await findTaught(turn.platform, turn.agent.id, text);
  return taught ? { ...taught, outcome: "answered" } : stock;
}

async function decide(turn: Turn, request: Request, topic?: string) {
  const stock = await replyFromSkill(turn, request);
  if (stock) return asTaught(turn, request, stock);
  const { text, remarks } = request;
  // "My wife's address is…" asks nothing, and its nearest statement would be our own address.
  if (!isAQuestion(text) && readContacts(text, turn.language, false).given.length > 0) return null;
  // Nor does "Our invoice is due in 30 days", however like our own terms it sounds.
  if (
    turn.isLetter &&
    !isAQuestion(coreOf(text)) &&
    !isAQuestion(text) &&
    !ASKS_POLITELY.test(text)
  )
    return null;
  // "I have a dog. Can he come?" needs its first sentence.
  const answer = await answerQuestion(turn, text, topic);
  return answer ?? (remarks ? answerQuestion(turn, `${remarks} ${text}`) : null);
}

/** What is settled before a message is understood: an answer to our question, and the visitor's details. */
export async function readMessage(turn: Turn) {
  const answered = await takeAnswer(turn);
  const { rest, reply: thanks } = answered
    ? { rest: answered.rest, reply: undefined }
    : takeOwnContact(turn);
  const isBookingNext = answered?.isDone && turn.state.booking && !turn.state.booking.offered;
  const settled = [
    answered?.reply,
    thanks,
    isBookingNext && (await showTimes(turn, "", true)),
  ].filter((reply) => !!reply);
  const names = { services: (await readMenu(turn)).all, people: await readPeople(turn) };
  const requests = await understand(turn, rest, names);
  return { settled, requests: requests.filter((it) => settled.length === 0 || !isCourtesy(it)) };
}

export type Message = Awaited<ReturnType<typeof readMessage>>;

export async function answerBuiltIn(asked: Turn, message?: Message): Promise<Reply> {
  const { settled, requests } = message ?? (await readMessage(asked));
  // Whoever has just left their details is not asked for them.
  const given = settled.find(({ contact }) => contact)?.contact;
  const contact = given && {
    name: null,
    email: given.email ?? null,
    phone: given.phone ?? null,
    isProved: false,
  };
  let turn = contact ? { ...asked, conversation: { ...asked.conversation, contact } } : asked;

  const replies: Reply[] = [];
  let isUnknown = false;
  const emergency = requests.find(({ intent }) => intent === "emergency");
  for (const request of emergency ? [emergency] : requests) {
    const reply = await decide(turn, request, replies.at(-1)?.next?.topic ?? turn.state.topic);
    if (reply) replies.push(reply);
    isUnknown ||= !reply;
    // "When is yoga, and who teaches it?"
    if (reply?.next?.booking ?? reply?.next?.subject === "staff")
      turn = { ...turn, state: { ...turn.state, ...reply?.next } };
  }
  const isPassedOn = replies.some(({ outcome }) => outcome === "asked_for_person");
  if (isUnknown && !isPassedOn) replies.push(decline(turn, replies.length > 0));
  if (replies.length + settled.length === 0) replies.push(decline(turn));
  return joinReplies([...replies, ...settled]);
}
