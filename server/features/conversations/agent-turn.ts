import { and, between, eq, sql } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import type { Tx } from "@/server/platform/platform";
import { appendMessage } from "./append-message";
import { type MessageKey, personNeeded, replyFellShort } from "./events";
import { type ConversationRow, type MessageRow, messages, type Outcome } from "./tables";

export interface AgentReply extends Partial<Pick<MessageRow, "sources" | "cards">> {
  content: string;
  outcome: Outcome;
}

const isInConversation = eq(messages.conversationId, sql.placeholder("conversationId"));

const answerTo = prepared("find_answer", (db) =>
  db
    .select({ seq: messages.seq })
    .from(messages)
    .where(and(isInConversation, eq(messages.answersSeq, sql.placeholder("seq")))),
);

/** False once the message has its answer, or a person has taken over since it was sent. */
export async function awaitsAgent(db: Db, conversation: ConversationRow, seq: number) {
  if (conversation.heldBy === "person" || seq <= conversation.handedBackSeq) return false;
  return (await answerTo(db).execute({ conversationId: conversation.id, seq })).length === 0;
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

/** The caller has locked the conversation and checked `awaitsAgent`. */
export async function storeAgentReply(
  tx: Tx,
  conversation: ConversationRow,
  answersSeq: number,
  reply: AgentReply,
) {
  const needsPerson = reply.outcome === "declined" || reply.outcome === "asked_for_person";
  const { seq } = await appendMessage(
    tx,
    conversation,
    { ...reply, sender: "agent", answersSeq },
    needsPerson ? { needsPerson } : {},
  );
  const key = { conversationId: conversation.id, seq };
  if (needsPerson) await tx.record(personNeeded, key);
  if (reply.outcome === "declined") await tx.record(replyFellShort, key);
}
