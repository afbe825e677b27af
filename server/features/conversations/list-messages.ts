import { and, eq, gt } from "drizzle-orm";
import type { Actor } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { badCursor, type PageRequest, toPage } from "@/server/platform/database/paging";
import { messagesUpTo } from "./agent-turn";
import { findConversation, requireOwn } from "./find-conversation";
import { presentMessage } from "./present";
import { messages } from "./tables";

const RECENT_MESSAGES = 50;

export async function listMessages(
  db: Db,
  actor: Actor,
  {
    conversationId,
    after = 0,
    cursor,
    limit,
  }: PageRequest & { conversationId: string; after?: number },
) {
  requireOwn(actor, await findConversation(db, conversationId));
  if (cursor && !/^\d{1,9}$/.test(cursor)) throw badCursor();

  const rows = await db
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, conversationId),
        gt(messages.seq, cursor ? Number(cursor) : after),
      ),
    )
    .orderBy(messages.seq)
    .limit(limit + 1);
  return toPage(
    rows.map((row) => presentMessage(row, actor.kind)),
    limit,
    ({ seq }) => String(seq),
  );
}

export async function readRecentMessages(
  db: Db,
  actor: Actor,
  { conversationId, before = Infinity }: { conversationId: string; before?: number },
) {
  const { lastSeq, heldBy } = requireOwn(actor, await findConversation(db, conversationId));
  const last = { conversationId, seq: Math.min(lastSeq, before - 1) };
  const rows = await messagesUpTo(db, last, RECENT_MESSAGES);
  return { messages: rows.map((row) => presentMessage(row, actor.kind)), heldBy };
}
