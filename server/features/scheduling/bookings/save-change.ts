import { eq } from "drizzle-orm";
import type { Actor } from "@/server/platform/actor";
import { onlyRow } from "@/server/platform/database/database";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { type BookingChange, bookingChanged } from "../events";
import { type BookingRow, bookings } from "../tables";
import type { FoundBooking } from "./find-booking";

export async function updateBooking(
  tx: Tx,
  { agent, booking }: FoundBooking,
  changes: Partial<BookingRow>,
) {
  tx.tell(rooms.team(agent.teamId), "bookingsUpdated", { agentId: agent.id });
  return onlyRow(
    await tx.update(bookings).set(changes).where(eq(bookings.id, booking.id)).returning(),
  );
}

/** Sets off the mail, the notification and the calendar's copy. */
export async function announce(
  tx: Tx,
  booking: BookingRow,
  change: BookingChange["change"],
  by: Actor["kind"],
) {
  const { id: bookingId, version } = booking;
  await tx.record(bookingChanged, { bookingId, change, version, by, at: tx.now.toISOString() });
  return booking;
}
