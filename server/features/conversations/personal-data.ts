import { and, eq, getTableColumns, inArray, or, type SQL } from "drizzle-orm";
import type { PersonalData } from "@/server/platform/feature";
import type { Tx } from "@/server/platform/platform";
import { removeLooseFilesJob } from "./attachments/store";
import { conversations, leadResponses, messages, notes } from "./tables";

export const chatsOfPerson = (leadId: string, namelessChatIds: string[] = []) =>
  or(eq(conversations.leadId, leadId), inArray(conversations.id, namelessChatIds));

export const conversationData: PersonalData = {
  section: "conversations",

  async export(db, leadId, namelessChatIds) {
    const isTheirs = chatsOfPerson(leadId, namelessChatIds);
    const { conversationId, answers, score, grade } = leadResponses;
    return {
      messages: await db
        .select({ ...getTableColumns(messages), contact: conversations.contact })
        .from(messages)
        .innerJoin(conversations, eq(conversations.id, messages.conversationId))
        .where(isTheirs)
        .orderBy(conversations.createdAt, messages.conversationId, messages.seq),
      notes: await db
        .select(getTableColumns(notes))
        .from(notes)
        .innerJoin(conversations, eq(conversations.id, notes.conversationId))
        .where(isTheirs)
        .orderBy(notes.createdAt),
      responses: await db
        .select({ conversationId, answers, score, grade })
        .from(leadResponses)
        .innerJoin(conversations, eq(conversations.id, conversationId))
        .where(isTheirs),
    };
  },

  // Messages, notes, responses, read marks and notifications go with their conversation.
  async erase(tx, leadId) {
    await tx.delete(conversations).where(chatsOfPerson(leadId));
    await tx.enqueue(removeLooseFilesJob, {});
  },
};

/** Takes a person's details out of what was said to others. */
export async function redactMessages(
  tx: Tx,
  which: SQL | undefined,
  clean: (text: string) => string,
) {
  const quoting = await tx
    .select({ message: messages, preview: conversations.preview })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(which);

  for (const { message, preview } of quoting) {
    const { conversationId, seq, content } = message;
    const sources = message.sources.map((source) => ({
      ...source,
      documentTitle: clean(source.documentTitle),
      text: clean(source.text),
    }));
    await tx
      .update(messages)
      .set({ content: clean(content), sources })
      .where(and(eq(messages.conversationId, conversationId), eq(messages.seq, seq)));
    if (message.sender === "member")
      await tx
        .update(conversations)
        .set({ preview: clean(preview) })
        .where(and(eq(conversations.id, conversationId), eq(conversations.preview, preview)));
  }
}

export const giveChatsTo = (tx: Tx, leadId: string, which: SQL | undefined) =>
  tx.update(conversations).set({ leadId }).where(which);
