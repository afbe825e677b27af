import { and, eq, gt, sql } from "drizzle-orm";
import type { Actor, Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import type { Tx } from "@/server/platform/platform";
import type { MessageKey } from "./events";
import { lockConversation, requireOwn } from "./find-conversation";
import { conversationReads, type ConversationRow, conversations, messages } from "./tables";

export async function markRead(tx: Tx, actor: Member, { conversationId, seq }: MessageKey) {
  const { lastSeq } = requireOwn(actor, await lockConversation(tx, conversationId));
  await tx
    .insert(conversationReads)
    .values({ conversationId, accountId: actor.accountId, seq: Math.min(seq, lastSeq) })
    .onConflictDoUpdate({
      target: [conversationReads.conversationId, conversationReads.accountId],
      set: { seq: sql`greatest(${conversationReads.seq}, excluded.seq)` },
    });
}

const readsOf = prepared("find_reads", (db) =>
  db
    .select()
    .from(conversationReads)
    .where(eq(conversationReads.conversationId, sql.placeholder("conversationId"))),
);

/** How far each member has read, by account. */
export async function readSeqs(db: Db, conversationId: string) {
  const reads = await readsOf(db).execute({ conversationId });
  return new Map(reads.map(({ accountId, seq }) => [accountId, seq]));
}

async function markDelivered(tx: Tx, { id, lastSeq, deliveredSeq }: ConversationRow, seq: number) {
  if (seq <= deliveredSeq) return;
  await tx
    .update(conversations)
    .set({ deliveredSeq: Math.min(seq, lastSeq) })
    .where(eq(conversations.id, id));
}

export async function markSeen(tx: Tx, actor: Actor, { conversationId, seq }: MessageKey) {
  await markDelivered(tx, requireOwn(actor, await lockConversation(tx, conversationId)), seq);
}

/** The team's replies that the visitor of a locked conversation has missed. Each is given once. */
export async function takeUndeliveredReplies(tx: Tx, conversation: ConversationRow) {
  await markDelivered(tx, conversation, conversation.lastSeq);
  return tx
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, conversation.id),
        eq(messages.sender, "member"),
        gt(messages.seq, conversation.deliveredSeq),
      ),
    )
    .orderBy(messages.seq);
}
