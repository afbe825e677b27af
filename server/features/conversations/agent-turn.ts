import { and, desc, eq, lte } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { appendMessage } from "./append-message";
import { type MessageKey, personNeeded, replyFellShort } from "./events";
import { type ConversationRow, type MessageRow, messages, type Outcome } from "./tables";

export interface AgentReply extends Partial<Pick<MessageRow, "sources" | "cards">> {
  content: string;
  outcome: Outcome;
}

/** False once the message has its answer, or a person has taken over since it was sent. */
export async function awaitsAgent(db: Db, conversation: ConversationRow, seq: number) {
  if (conversation.heldBy === "person" || seq <= conversation.handedBackSeq) return false;
  const isAnswer = and(eq(messages.conversationId, conversation.id), eq(messages.answersSeq, seq));
  return (await db.$count(messages, isAnswer)) === 0;
}

/** The last `count` messages up to and including this one, oldest first. */
export async function messagesUpTo(db: Db, { conversationId, seq }: MessageKey, count: number) {
  const latest = await db
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, conversationId), lte(messages.seq, seq)))
    .orderBy(desc(messages.seq))
    .limit(count);
  return latest.reverse();
}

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
