import { eq } from "drizzle-orm";
import { productOptions } from "@/server/features/catalog/tables";
import { lockOrderOfBooking } from "@/server/features/orders/find-order";
import { cancelEventDate } from "@/server/features/orders/manage-orders";
import { cancelBookingAndOrder } from "@/server/features/orders/refunds/cancelled-booking";
import { callOff } from "@/server/features/orders/refunds/start-refund";
import type { Member } from "@/server/platform/actor";
import { assertRole } from "@/server/platform/calls/access";
import { onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/contracts/errors";
import { listGuests } from "../bookings/find-booking";
import { endHold } from "../bookings/hold";
import {
  assertMayChangeDate,
  closeSession,
  lockSession,
  requireSession,
} from "../desk/change-session";
import type { BookingRow } from "../tables";

async function cancelEventSession(tx: Tx, actor: Member, optionId: string) {
  assertRole(actor.role, "admin");
  const { productId } = onlyRow(
    await tx.select().from(productOptions).where(eq(productOptions.id, optionId)),
  );
  await cancelEventDate(tx, actor, { productId, optionId });
}

/** A hold is a checkout under way, an assistant's, or an offer to someone who waits, whose entry then closes. */
async function cancelGuest(tx: Tx, actor: Member, booking: BookingRow) {
  if (booking.status === "confirmed")
    return cancelBookingAndOrder(tx, actor, { bookingId: booking.id });
  if (booking.status !== "held") return undefined;
  const order = await lockOrderOfBooking(tx, booking.id);
  return order
    ? callOff(tx, order, "It was cancelled.")
    : endHold(tx, booking.id, "cancelled", "member");
}

export async function cancelSession(tx: Tx, actor: Member, sessionId: string) {
  const { session: before } = await requireSession(tx, actor, sessionId);
  if (before.kind === "event") return cancelEventSession(tx, actor, sessionId);
  if (before.kind === "class") await assertMayChangeDate(tx, actor, before);
  const bookedIn = [before.followsId ?? sessionId];
  // Orders before the diary, as settling locks them.
  for (const { id } of await listGuests(tx, bookedIn)) await lockOrderOfBooking(tx, id);
  const { session } = await lockSession(tx, actor, sessionId);
  const guests = await listGuests(tx, bookedIn);
  if (guests.some(({ status }) => status === "no_show"))
    throw new AppError(409, "not_confirmed", "This has already taken place.");
  for (const booking of guests) await cancelGuest(tx, actor, booking);
  await closeSession(tx, session);
}
