import { isDeepStrictEqual } from "node:util";
import { and, between, eq, sql } from "drizzle-orm";
import { wordingOf } from "@/server/features/agents/language";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import type { Tx } from "@/server/platform/platform";
import { appendMessage } from "./append-message";
import { type MessageKey, personNeeded, type Reason, replyFellShort } from "./events";
import {
  type ChatState,
  type ConversationRow,
  type MessageRow,
  messages,
  type Outcome,
} from "./tables";

export interface AgentReply extends Partial<Pick<MessageRow, "sources" | "cards">> {
  content: string;
  outcome: Outcome;
  /** Why a person is called. */
  reason?: Reason;
}

/** For what the agent says unasked: in the language that the visitor last wrote in. */
export const wordingIn = ({ state }: ConversationRow, agent: { language: string }) =>
  wordingOf({ language: state.language ?? agent.language });

/** What changes in a conversation's state once its booking is made. */
export const afterBooking = (bookingId: string): ChatState => ({
  booking: undefined,
  subject: "booked",
  bookingId,
  movingTo: undefined,
});

const isInConversation = eq(messages.conversationId, sql.placeholder("conversationId"));

const answerTo = prepared("find_answer", (db) =>
  db
    .select({ seq: messages.seq })
    .from(messages)
    .where(and(isInConversation, eq(messages.answersSeq, sql.placeholder("seq")))),
);

export const isAnswered = async (db: Db, key: MessageKey) =>
  (await answerTo(db).execute({ ...key })).length > 0;

/** False once the message has its answer, or a person has taken over since it was sent. */
export async function awaitsAgent(db: Db, conversation: ConversationRow, seq: number) {
  if (conversation.heldBy === "person" || seq <= conversation.handedBackSeq) return false;
  return !(await isAnswered(db, { conversationId: conversation.id, seq }));
}

// A conversation's numbers have no gaps. A LIMIT that is a parameter would be planned every time.
const messagesBetween = prepared("messages_between", (db) =>
  db
    .select()
    .from(messages)
    .where(
      and(isInConversation, between(messages.seq, sql.placeholder("from"), sql.placeholder("to"))),
    )
    .orderBy(messages.seq),
);

/** The last `count` messages up to and including this one, oldest first. */
export const messagesUpTo = (db: Db, { conversationId, seq }: MessageKey, count: number) =>
  messagesBetween(db).execute({ conversationId, from: seq - count + 1, to: seq });

/** The caller has locked the conversation and checked that the message has no answer yet. */
export async function storeAgentReply(
  tx: Tx,
  conversation: ConversationRow,
  answersSeq: number,
  { reason, ...reply }: AgentReply,
  state: ChatState,
) {
  const needsPerson = !!reason || ["declined", "asked_for_person"].includes(reply.outcome);
  // The database drops what is undefined, and an update that changes nothing costs a round trip.
  const isSameState = isDeepStrictEqual(JSON.parse(JSON.stringify(state)), conversation.state);
  const { seq } = await appendMessage(
    tx,
    conversation,
    { ...reply, sender: "agent", answersSeq },
    { ...(needsPerson && { needsPerson }), ...(!isSameState && { state }) },
  );
  const key = { conversationId: conversation.id, seq };
  if (needsPerson) await tx.record(personNeeded, { ...key, reason });
  if (reply.outcome === "declined") await tx.record(replyFellShort, key);
  return seq;
}
