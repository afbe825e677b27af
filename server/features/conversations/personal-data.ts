import { eq, getTableColumns } from "drizzle-orm";
import type { PersonalData } from "@/server/platform/feature";
import { conversations, leadResponses, messages, notes } from "./tables";

export const conversationData: PersonalData = {
  async export(db, leadId) {
    const isTheirs = eq(conversations.leadId, leadId);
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
    await tx.delete(conversations).where(eq(conversations.leadId, leadId));
  },
};
