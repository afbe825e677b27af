import { z } from "zod";
import { defineContract } from "../contract";
import { id, instant, timeZone } from "../fields";
import { calendarDate } from "../hours";
import { bookingKey, EXAMPLE_TIME, wantedSchema } from "./bookings";
import { priceSchema } from "./event-types";

const slotSchema = z.object({
  /** In the visitor's zone. */
  startTime: z.string(),
  endTime: z.string(),
  available: z.literal(true),
  start: instant,
  end: instant,
  /** Who would take it. Where anyone will do, that is whoever's turn it is. */
  staffId: id,
  staffName: z.string().nullable(),
  price: priceSchema.nullable(),
  /** For a class. */
  seatsLeft: z.number().optional(),
});
export type Slot = z.output<typeof slotSchema>;

const scheduleSchema = z.object({
  days: z.array(
    z.object({
      date: z.string(),
      available: z.boolean(),
      slots: z.array(slotSchema),
      /** It has times, but all are taken, and visitors can wait for one. */
      isFull: z.boolean(),
      /** A class's dates that have no seat left, for which visitors can wait. */
      fullSlots: z.array(slotSchema.omit({ available: true })),
    }),
  ),
  /** Given when none of the days has a slot, and a later one does. */
  nextFreeDate: z.string().nullable(),
});
export type Schedule = z.output<typeof scheduleSchema>;

export const periodSchema = z.object({
  userTimezone: timeZone,
  /** The first day; today if it is left out. */
  date: calendarDate.optional(),
  days: z.coerce.number<number>().int().min(1).max(62).default(31),
});
export type Period = z.output<typeof periodSchema>;

export const availableSlotsContract = defineContract({
  method: "GET",
  path: "appointment/available-slots",
  access: "public",
  summary: "The free slots that start on one day in the visitor's zone",
  input: wantedSchema.extend({ date: calendarDate, userTimezone: timeZone }),
  example: { date: EXAMPLE_TIME.date, userTimezone: EXAMPLE_TIME.userTimezone },
  output: z.array(slotSchema),
});

export const scheduleContract = defineContract({
  method: "GET",
  path: "calendar/getAgentScheduleForUserTimezone",
  alsoAt: ["appointment/day-wise-availability"],
  access: "public",
  summary: "The free slots of each day in a period, in the visitor's zone",
  input: wantedSchema.extend(periodSchema.shape),
  example: { userTimezone: EXAMPLE_TIME.userTimezone },
  output: scheduleSchema,
});

export const rescheduleTimesContract = defineContract({
  method: "GET",
  path: "calendar/getRescheduleTimes",
  access: "visitor",
  summary: "The slots that a booking can move to, including those that overlap only itself",
  input: bookingKey.extend(periodSchema.shape),
  example: { userTimezone: EXAMPLE_TIME.userTimezone },
  output: scheduleSchema,
});
