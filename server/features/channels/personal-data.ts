import { eq } from "drizzle-orm";
import { chatsOfPerson } from "@/server/features/conversations/personal-data";
import { conversations } from "@/server/features/conversations/tables";
import type { PersonalData } from "@/server/platform/feature";
import { identities } from "./tables";

export const channelData: PersonalData = {
  section: "channels",

  export(db, leadId, namelessChatIds) {
    const { conversationId, address, email, phone, lastWroteAt, draft } = identities;
    return db
      .select({
        channel: conversations.channel,
        conversationId,
        address,
        email,
        phone,
        lastWroteAt,
        draft,
      })
      .from(identities)
      .innerJoin(conversations, eq(conversations.id, conversationId))
      .where(chatsOfPerson(leadId, namelessChatIds));
  },

  // An identity goes with its conversation, and takes its sends, arrivals and reminders with it.
  erase: async () => undefined,
};
