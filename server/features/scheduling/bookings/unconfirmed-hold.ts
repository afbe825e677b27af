// A place that someone's assistant has held. Saying yes is an ordinary booking, which takes its place.
import { eq } from "drizzle-orm";
import type { Actor } from "@/server/platform/actor";
import type { Tx } from "@/server/platform/platform";
import { invalidInput } from "@/shared/contracts/errors";
import type { BookingKey, BookingRequest } from "@/shared/contracts/scheduling/bookings";
import { lockDiary } from "../diary/diary";
import { slotTaken, startsAtChosen } from "../slots/list-places";
import { type BookingRow, bookings } from "../tables";
import { findBooking, requireBooking } from "./find-booking";
import { updateBooking } from "./save-change";

export const markHold = (
  tx: Tx,
  holdId: string,
  mark: Partial<Pick<BookingRow, "confirmBy" | "confirmedAsId">>,
) => tx.update(bookings).set(mark).where(eq(bookings.id, holdId));

/**
 * Lets go of the place, for the booking in this transaction to take, and returns the hold as it was.
 * One that has ended keeps nothing, but its time can still be had if it is free. The diary must be locked.
 */
export async function takeUpHold(tx: Tx, actor: Actor, key: BookingKey, request: BookingRequest) {
  const found = await requireBooking(tx, tx.secrets, actor, key);
  const { confirmBy, confirmedAsId, eventTypeId, startsAt, status } = found.booking;
  const isSame = eventTypeId === request.eventTypeId && startsAtChosen(startsAt, request);
  if (!confirmBy || !isSame || request.thenEventTypeIds?.length)
    throw invalidInput("That is not the place that is held for you.");
  const earlier = confirmedAsId && (await findBooking(tx, confirmedAsId));
  if (earlier && earlier.booking.status !== "cancelled")
    throw slotTaken("You have already booked this.");
  if (status === "held") await updateBooking(tx, found, { status: "cancelled" });
  return found.booking;
}

export async function lapseHold(tx: Tx, agentId: string, holdId: string) {
  if (!(await findBooking(tx, holdId))) return;
  await lockDiary(tx, agentId);
  const found = await findBooking(tx, holdId);
  if (found?.booking.status === "held") await updateBooking(tx, found, { status: "cancelled" });
}
