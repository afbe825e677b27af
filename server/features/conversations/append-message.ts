import { and, eq, sql } from "drizzle-orm";
import { onlyRow } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { messageSchema, type Notice, type Sender } from "@/shared/contracts/conversations";
import { AppError } from "@/shared/errors";
import { translatable } from "@/shared/labels/labels";
import { excerpt, presentMessage } from "./present";
import { type ConversationRow, conversations, messages } from "./tables";

type NewMessage = Omit<typeof messages.$inferInsert, "conversationId" | "seq" | "createdAt">;

/** Stores a message in a locked conversation, with the changes that it brings, and tells both sides. */
export async function appendMessage(
  tx: Tx,
  { id, teamId, agentId, visitorId }: ConversationRow,
  message: NewMessage,
  changes: Partial<ConversationRow> = {},
) {
  const { sender, content } = message;
  const activity = sender !== "system" && { lastMessageAt: tx.now };
  // What a person wrote says what a chat is about; a quoted passage does not.
  const preview = (sender === "visitor" || sender === "member") && {
    preview: excerpt(content),
    previewSender: sender,
  };
  const { seq } = onlyRow(
    await tx
      .update(conversations)
      .set({ ...changes, ...activity, ...preview, lastSeq: sql`${conversations.lastSeq} + 1` })
      .where(eq(conversations.id, id))
      .returning({ seq: conversations.lastSeq }),
  );
  const stored = onlyRow(
    await tx
      .insert(messages)
      .values({ ...message, conversationId: id, seq, createdAt: tx.now })
      .returning(),
  );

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
        eq(messages.conversationId, sql.placeholder("conversationId")),
        eq(messages.messageId, sql.placeholder("messageId")),
      ),
    ),
);

/** The stored message, if this one is a retry. */
export async function findRepeat(
  tx: Tx,
  key: { conversationId: string; messageId: string },
  sender: Sender,
) {
  const [stored] = await messageById(tx).execute(key);
  if (stored && stored.sender !== sender) {
    throw new AppError(
      409,
      "message_id_taken",
      "That messageId belongs to someone else's message.",
    );
  }
  return stored;
}
