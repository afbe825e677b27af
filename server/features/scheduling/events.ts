import type { Actor } from "@/server/platform/actor";
import { defineEvent } from "@/server/platform/platform";

export interface BookingChange {
  bookingId: string;
  change: "confirmed" | "rescheduled" | "cancelled" | "reschedule_requested";
  /** The booking's version after the change. */
  version: number;
  by: Actor["kind"];
  /** Tells a repeated request from a repeated job. */
  at: string;
}

/** A hold is nobody's news: the first that listeners hear of a booking is `confirmed`. */
export const bookingChanged = defineEvent<BookingChange>("booking.changed");
