import { eq, getTableColumns } from "drizzle-orm";
import type { PersonalData } from "@/server/platform/feature";
import { conversations, messages } from "./tables";

export const conversationData: PersonalData = {
  export: (db, leadId) =>
    db
      .select({ ...getTableColumns(messages), contact: conversations.contact })
      .from(messages)
      .innerJoin(conversations, eq(conversations.id, messages.conversationId))
      .where(eq(conversations.leadId, leadId))
      .orderBy(conversations.createdAt, messages.conversationId, messages.seq),

  // Messages, read marks and notifications go with their conversation.
  async erase(tx, leadId) {
    await tx.delete(conversations).where(eq(conversations.leadId, leadId));
  },
};
