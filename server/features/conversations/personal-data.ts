import { eq, getTableColumns, inArray, or } from "drizzle-orm";
import type { PersonalData } from "@/server/platform/feature";
import { conversations, leadResponses, messages, notes } from "./tables";

export const chatsOfPerson = (leadId: string, namelessChatIds: string[] = []) =>
  or(eq(conversations.leadId, leadId), inArray(conversations.id, namelessChatIds));

export const conversationData: PersonalData = {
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
  },
};
