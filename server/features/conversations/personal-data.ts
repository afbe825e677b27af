import { and, eq, getTableColumns, inArray, isNull, or, sql } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import type { PersonalData } from "@/server/platform/feature";
import { conversations, leadResponses, messages, notes } from "./tables";

/** A lead's chats, and those from the same browsers in which nobody left their details. */
export function chatsOfPerson(db: Db, leadId: string) {
  const { agentId, visitorId } = conversations;
  const isLinked = eq(conversations.leadId, leadId);
  const browsers = db.select({ agentId, visitorId }).from(conversations).where(isLinked);
  return or(
    isLinked,
    and(isNull(conversations.leadId), inArray(sql`(${agentId}, ${visitorId})`, browsers)),
  );
}

export const conversationData: PersonalData = {
  async export(db, leadId) {
    const isTheirs = chatsOfPerson(db, leadId);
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
    await tx.delete(conversations).where(chatsOfPerson(tx, leadId));
  },
};
