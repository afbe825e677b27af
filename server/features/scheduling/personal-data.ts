import { eq, getTableColumns } from "drizzle-orm";
import type { PersonalData } from "@/server/platform/feature";
import { removeCopyJob } from "./calendars/copy-bookings";
import { bookings, calendarEvents } from "./tables";

const { sealedManageToken: _secret, ...exported } = getTableColumns(bookings);

export const bookingData: PersonalData = {
  export: (db, leadId) =>
    db
      .select(exported)
      .from(bookings)
      .where(eq(bookings.leadId, leadId))
      .orderBy(bookings.startsAt),

  async erase(tx, leadId) {
    const copies = await tx
      .select({ connectionId: calendarEvents.connectionId, externalId: calendarEvents.externalId })
      .from(calendarEvents)
      .innerJoin(bookings, eq(bookings.id, calendarEvents.bookingId))
      .where(eq(bookings.leadId, leadId));
    for (const { connectionId, externalId } of copies) {
      if (externalId) await tx.enqueue(removeCopyJob, { connectionId, externalId });
    }
    await tx.delete(bookings).where(eq(bookings.leadId, leadId));
  },
};
