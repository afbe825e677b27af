// Contracts as types only, which keeps zod out of the public pages.
import { endpoint } from "@/shared/contracts/endpoint";
import type * as bookings from "@/shared/contracts/scheduling/bookings";
import type {
  rescheduleTimesContract,
  scheduleContract,
} from "@/shared/contracts/scheduling/slots";
import type { timetableContract } from "@/shared/contracts/scheduling/classes";
import type { agentScheduleContract } from "@/shared/contracts/scheduling/diary";

export const readOffer = endpoint<typeof agentScheduleContract>("GET", "calendar/getAgentSchedule");
export const readTimes = endpoint<typeof scheduleContract>(
  "GET",
  "calendar/getAgentScheduleForUserTimezone",
);
export const readTimetable = endpoint<typeof timetableContract>("GET", "calendar/getTimetable");
export const book = endpoint<typeof bookings.bookContract>("POST", "appointment/book");
export const readBooking = endpoint<typeof bookings.bookingDetailsContract>(
  "GET",
  "calendar/getBookingDetails",
);
export const readTimesToMove = endpoint<typeof rescheduleTimesContract>(
  "GET",
  "calendar/getRescheduleTimes",
);
export const reschedule = endpoint<typeof bookings.rescheduleContract>(
  "POST",
  "appointment/user-reschedule",
);
export const cancelBooking = endpoint<typeof bookings.cancelBookingContract>(
  "POST",
  "appointment/cancel-booking",
);
export const listOwnBookings = endpoint<typeof bookings.ownBookingsContract>(
  "GET",
  "appointment/user-bookings",
);
export const listBookingsAhead = endpoint<typeof bookings.bookingsAheadContract>(
  "GET",
  "appointment/my-bookings",
);
