import { randomUUID } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { onlyRow } from "@/server/platform/database/database";
import { placeholdersFor, prepared, valuesFor } from "@/server/platform/database/prepared";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import {
  messageSchema,
  type Notice,
  type Sender,
} from "@/shared/contracts/conversations/conversations";
import { AppError } from "@/shared/contracts/errors";
import { translatable } from "@/shared/labels/labels";
import { keepAttachments } from "./attachments/store";
import { saidOnChannel } from "./events";
import { presentMessage, previewOf } from "./present";
import { type ConversationRow, conversations, type MessageRow, messages } from "./tables";

export type NewMessage = Omit<typeof messages.$inferInsert, "conversationId" | "seq" | "createdAt">;

const { placeholder } = sql;

/** Left as it is when the value is null. */
const replacing = (column: PgColumn, name: string) =>
  sql`coalesce(${placeholder(name)}, ${column})`;

/** One statement takes the next `seq` and stores the message under it. */
const storeNext = prepared("append_message", (db) => {
  const next = db.$with("next").as(
    db
      .update(conversations)
      .set({
        lastSeq: sql`${conversations.lastSeq} + 1`,
        lastMessageAt: replacing(conversations.lastMessageAt, "activeAt"),
        preview: replacing(conversations.preview, "preview"),
        previewSender: replacing(conversations.previewSender, "previewSender"),
      })
      .where(eq(conversations.id, placeholder("conversationId")))
      .returning({ seq: conversations.lastSeq }),
  );
  return db
    .with(next)
    .insert(messages)
    .values({ ...placeholdersFor(messages), seq: sql`(select ${next.seq} from ${next})` })
    .returning();
});

/** Stores a message in a locked conversation, with the changes that it brings, and tells both sides. */
export async function appendMessage(
  tx: Tx,
  { id, teamId, agentId, visitorId, channel }: ConversationRow,
  message: NewMessage,
  changes: Partial<ConversationRow> = {},
) {
  if (Object.keys(changes).length > 0)
    await tx.update(conversations).set(changes).where(eq(conversations.id, id));

  const { sender, via, attachments = [], messageId = randomUUID() } = message;
  // What a person wrote says what a chat is about; a quoted passage does not.
  const isPreview = sender === "visitor" || sender === "member";
  const stored = onlyRow(
    await storeNext(tx).execute({
      ...valuesFor(messages, { ...message, messageId, conversationId: id, createdAt: tx.now }),
      activeAt: sender === "system" ? null : tx.now.toISOString(),
      preview: isPreview ? previewOf(message) : null,
      previewSender: isPreview ? sender : null,
    }),
  );

  if (attachments.length > 0) await keepAttachments(tx, id, attachments);
  if (channel && !via && (sender === "agent" || sender === "member"))
    await tx.record(saidOnChannel, { conversationId: id });

  const audiences = [
    ["member", rooms.team(teamId)],
    ["visitor", rooms.visitor(visitorId)],
  ] as const;
  for (const [audience, room] of audiences) {
    tx.tell(room, "chatUpdated", {
      ...messageSchema.parse(presentMessage(stored, audience)),
      agentId,
    });
  }
  return stored;
}

const NOTICES: Record<Notice, string> = {
  taken_over: translatable("A person from the team joined the chat"),
  handed_back: translatable("The AI agent is answering again"),
  resolved: translatable("The conversation was marked as resolved"),
  contact_left: translatable("Contact details were shared with the team"),
};

export const appendNotice = (
  tx: Tx,
  conversation: ConversationRow,
  notice: Notice,
  changes: Partial<ConversationRow>,
) =>
  appendMessage(tx, conversation, { sender: "system", notice, content: NOTICES[notice] }, changes);

const messageById = prepared("find_message", (db) =>
  db
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, placeholder("conversationId")),
        eq(messages.messageId, placeholder("messageId")),
      ),
    ),
);

type MessageId = Pick<MessageRow, "conversationId" | "messageId">;

export const findMessage = async (tx: Tx, key: MessageId) =>
  (await messageById(tx).execute(key))[0];

/** A message that is stored under the same id makes this one a retry, if its sender is the same. */
export function asRepeat(stored: MessageRow | undefined, sender: Sender) {
  if (stored && stored.sender !== sender) {
    throw new AppError(
      409,
      "message_id_taken",
      "That messageId belongs to someone else's message.",
    );
  }
  return stored;
}

export const findRepeat = async (tx: Tx, key: MessageId, sender: Sender) =>
  asRepeat(await findMessage(tx, key), sender);
