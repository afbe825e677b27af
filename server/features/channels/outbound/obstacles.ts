import { findBooking } from "@/server/features/scheduling/bookings/find-booking";
import type { Platform } from "@/server/platform/platform";
import { HOUR_MS } from "@/shared/time/time";
import { hasOptedOut } from "../consent";
import type { Reached } from "../correspondent";
import type { RemindsOf } from "./parts";

/** When the provider stops taking replies. Null where it never does. */
export const replyBy = ({ channel: { windowHours }, identity }: Reached) =>
  windowHours ? new Date(Number(identity.lastWroteAt) + windowHours * HOUR_MS) : null;

export const isWindowClosed = (reached: Reached, now: Date) =>
  (replyBy(reached) ?? Infinity) <= now;

/** A reminder can wait for days, while its connection is broken. */
export async function isStillAhead({ db, now }: Platform, { bookingId, startsAt }: RemindsOf) {
  const booking = (await findBooking(db, bookingId))?.booking;
  return booking?.status === "confirmed" && +booking.startsAt === startsAt && startsAt > +now();
}

/** Why nothing can be sent to this person now. */
export async function findObstacle(
  { db, secrets, now }: Platform,
  reached: Reached,
  { isReminder = false } = {},
) {
  const { channel, connection, identity } = reached;
  if (!connection.sealedSettings) return `${connection.label} is no longer connected.`;
  if (await hasOptedOut(db, secrets, identity))
    return "They have asked for no more messages. Only they can undo that, by replying START.";
  return isWindowClosed(reached, now()) && !isReminder
    ? `${channel.title} takes replies only for ${channel.windowHours} hours after their last message.`
    : undefined;
}
