import { and, eq, inArray, isNull, or } from "drizzle-orm";
import { chatsOfPerson } from "@/server/features/conversations/personal-data";
import { conversations } from "@/server/features/conversations/tables";
import { bookings } from "@/server/features/scheduling/tables";
import type { Db } from "@/server/platform/database/database";
import type { PersonalData } from "@/server/platform/feature";
import { identities, reminders } from "./tables";

/** Such a person has no conversation until their reminder is sent. */
function hasOnlyAskedForReminder(db: Db, leadId: string) {
  const asked = db
    .select({ id: reminders.identityId })
    .from(reminders)
    .innerJoin(bookings, eq(bookings.id, reminders.bookingId))
    .where(eq(bookings.leadId, leadId));
  return and(isNull(identities.conversationId), inArray(identities.id, asked));
}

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
      .leftJoin(conversations, eq(conversations.id, conversationId))
      .where(or(chatsOfPerson(leadId, namelessChatIds), hasOnlyAskedForReminder(db, leadId)));
  },

  // Any other identity goes with its conversation.
  async erase(tx, leadId) {
    await tx.delete(identities).where(hasOnlyAskedForReminder(tx, leadId));
  },
};
