import { z } from "zod";
import { MOST_SERVICES } from "@/shared/scheduling/terms";
import { LOCATIONS } from "@/shared/scheduling/words";
import { defineContract, defineListContract } from "../contract";
import {
  emailAddress,
  flag,
  givenInstant,
  id,
  instant,
  nothing,
  orBlank,
  phoneNumber,
  timeZone,
} from "../fields";
import { calendarDate, clockTime } from "../hours";
import { priceSchema } from "./event-types";

export const bookingSchema = z.object({
  bookingId: id,
  agentId: id,
  /** Null for a walk-in. */
  leadId: id.nullable(),
  eventTypeId: id,
  title: z.string(),
  status: z.enum(["held", "confirmed", "cancelled", "completed", "no_show"]),
  start: instant,
  end: instant,
  userTimezone: z.string(),
  sessionId: id,
  /** For a visit of several services, whoever takes the first. */
  staffId: id,
  /** Everyone who takes it. Null for an owner who has not named their own diary. */
  staffName: z.string().nullable(),
  isClass: z.boolean(),
  /** Shared by the dates of a booking that repeats. */
  seriesId: id.nullable(),
  hasArrived: z.boolean(),
  name: z.string(),
  /** Empty for a walk-in who gave none. */
  email: z.string(),
  phone: z.string().nullable(),
  notes: z.string().nullable(),
  answers: z.array(z.object({ question: z.string(), answer: z.string() })),
  location: z.enum(LOCATIONS),
  /** The meeting's link or address, once it is confirmed and there is one. */
  place: z.string().nullable(),
  price: priceSchema.nullable(),
  isRescheduleRequested: z.boolean(),
  /** Set on a hold that an assistant made: when it lapses, unless its person has confirmed. */
  confirmBy: instant.nullable(),
  /** The booking that took that hold's place. */
  confirmedAsId: id.nullable(),
  /** Whether the visitor may still cancel or move it. */
  canVisitorChange: z.boolean(),
  createdDate: instant,
});
export type Booking = z.output<typeof bookingSchema>;

declare module "../live" {
  interface LiveEvents {
    bookingsUpdated: { agentId: string };
  }
}

export const EXAMPLE_TIME = {
  date: "14-MAR-2030",
  startTime: "09:00",
  userTimezone: "Europe/London",
};

export { MOST_SERVICES };
const moreServices = z
  .array(id)
  .max(MOST_SERVICES - 1, `A visit can have up to ${MOST_SERVICES} services.`);

/** What is wanted, and from whom. */
export const wantedSchema = z.object({
  agentId: id,
  eventTypeId: orBlank(id),
  /** Without it, anyone who offers the event. */
  staffId: orBlank(id),
  /** Further services, back to back in this order. A query gives them with commas between. */
  thenEventTypeIds: orBlank(
    z.preprocess(
      (ids: string | string[]) => (typeof ids === "string" ? ids.split(",") : ids),
      moreServices,
    ),
  ),
});
export type Wanted = z.output<typeof wantedSchema>;

const chosenTime = z.object({
  date: calendarDate,
  startTime: clockTime,
  endTime: clockTime.optional(),
  userTimezone: timeZone,
  /** Settles an hour that occurs twice. */
  start: givenInstant.optional(),
});
export type ChosenTime = z.output<typeof chosenTime>;

/** A visitor needs the token from the booking's link, unless they have proved its address. */
export const bookingKey = z.object({
  bookingId: z.string("Booking ID and User ID are required").trim().pipe(id),
  manageToken: orBlank(z.string().max(100)),
});
export type BookingKey = z.output<typeof bookingKey>;

export const cancellationKey = bookingKey.extend({
  /** The team cancels because the client asked, so the client's rule decides the money. */
  onTheirBehalf: flag.optional(),
});
export type CancellationKey = z.output<typeof cancellationKey>;

/** Opens a place on a waiting list, from the link in its mail. The browser that joined needs no token. */
export const waitlistKey = z.object({ entryId: id, entryToken: orBlank(z.string().max(100)) });
export type WaitlistKey = z.output<typeof waitlistKey>;

const bookingRequest = wantedSchema.extend(chosenTime.shape).extend({
  /** The visitor's e-mail address. */
  userId: emailAddress,
  name: z.string().trim().min(1, "Name is required").max(120),
  phone: orBlank(phoneNumber),
  notes: orBlank(z.string().trim().max(2000)),
  location: orBlank(z.enum(LOCATIONS)),
  answers: bookingSchema.shape.answers.element
    .extend({ answer: z.string().trim().max(2000) })
    .array()
    .max(10)
    .default([]),
  /** They ticked "Send me news and offers". */
  marketingConsent: z.boolean().optional(),
  /** The chat in which it is booked, which then belongs to the same lead. */
  conversationId: id.optional(),
  /** Made by the client, so that a retry gives the same booking. A visitor's retry needs none. */
  requestId: id.optional(),
  /** Says yes to the place that a waiting list holds for them. */
  waitlist: waitlistKey.optional(),
  /** Says yes to the place that their assistant has held. */
  hold: bookingKey.optional(),
});
export type BookingRequest = z.output<typeof bookingRequest>;

export const bookContract = defineContract({
  method: "POST",
  path: "appointment/book",
  alsoAt: ["calendar/bookSlot"],
  access: "visitor",
  summary:
    "Book a free slot of an event type that has no price. `manageToken` opens the booking later",
  input: bookingRequest,
  example: { ...EXAMPLE_TIME, userId: "sam@example.com" },
  output: bookingSchema.extend({ manageToken: z.string() }),
});

export const listBookingsContract = defineListContract({
  path: "appointment/bookings",
  alsoAt: ["calendar/getAgentBookings"],
  access: "member",
  summary: "An agent's bookings that start from `from` and before `to`, the latest start first",
  input: z.object({
    agentId: id,
    from: givenInstant.optional(),
    to: givenInstant.optional(),
    soonestFirst: flag.optional(),
  }),
  row: bookingSchema,
});

export const ownBookingsContract = defineListContract({
  path: "appointment/user-bookings",
  access: "visitor",
  summary:
    "One person's bookings: those of the address that a visitor proved, or that a member gives as `userId`",
  input: z.object({ agentId: id, userId: orBlank(z.string().trim().toLowerCase().max(254)) }),
  row: bookingSchema,
});

export const bookingsAheadContract = defineContract({
  method: "GET",
  path: "appointment/my-bookings",
  access: "visitor",
  summary:
    "A visitor's bookings ahead: those made in this browser, or with an address that it has proved",
  input: z.object({}),
  output: z.object({ bookings: z.array(bookingSchema), isProved: z.boolean() }),
});

export const bookingDetailsContract = defineContract({
  method: "GET",
  path: "calendar/getBookingDetails",
  alsoAt: ["appointment/booking-for-reschedule"],
  access: "visitor",
  summary: "One booking",
  input: bookingKey,
  output: bookingSchema,
});

/** For a booking that repeats: the dates after it too. */
const andLater = z.boolean().optional();

export const rescheduleContract = defineContract({
  method: "POST",
  path: "appointment/user-reschedule",
  alsoAt: ["calendar/rescheduleBooking"],
  access: "visitor",
  summary: "Move a booking to a free slot. It keeps its id",
  input: bookingKey.extend(chosenTime.shape).extend({ andLater }),
  example: EXAMPLE_TIME,
  output: bookingSchema,
});

export const cancelBookingContract = defineContract({
  method: "POST",
  path: "appointment/cancel-booking",
  alsoAt: ["calendar/cancelBooking"],
  access: "visitor",
  summary: "Cancel a booking, and free its slot",
  input: cancellationKey.extend({ andLater }),
  output: bookingSchema,
});

export const requestRescheduleContract = defineContract({
  method: "POST",
  path: "calendar/requestForReschedule",
  alsoAt: ["appointment/send-reschedule-email"],
  access: "member",
  summary: "Ask the visitor by mail to choose another time. The booking stands until they do",
  input: z.object({ bookingId: id }),
  output: nothing,
});

export const markNoShowContract = defineContract({
  method: "POST",
  path: "calendar/markNoShow",
  access: "member",
  summary: "Record that the visitor did not come, or take that back",
  input: z.object({ bookingId: id, isNoShow: z.boolean().default(true) }),
  output: nothing,
});

export const markArrivedContract = defineContract({
  method: "POST",
  path: "calendar/markArrived",
  access: "member",
  summary: "Record that the visitor has come, or take that back",
  input: z.object({ bookingId: id, hasArrived: z.boolean().default(true) }),
  output: nothing,
});
