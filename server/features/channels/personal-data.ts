import { and, eq, inArray, isNull } from "drizzle-orm";
import { chatsOfPerson } from "@/server/features/conversations/personal-data";
import { conversations } from "@/server/features/conversations/tables";
import { bookings } from "@/server/features/scheduling/tables";
import type { PersonalData } from "@/server/platform/feature";
import { identities, reminders } from "./tables";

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

  // An identity goes with its conversation. One that has only asked for a reminder has none yet.
  async erase(tx, leadId) {
    const asked = tx
      .select({ id: reminders.identityId })
      .from(reminders)
      .innerJoin(bookings, eq(bookings.id, reminders.bookingId))
      .where(eq(bookings.leadId, leadId));
    await tx
      .delete(identities)
      .where(and(isNull(identities.conversationId), inArray(identities.id, asked)));
  },
};
