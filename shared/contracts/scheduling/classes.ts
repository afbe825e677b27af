// A class is an event type with seats and a weekly timetable. It is listed and booked like any other.
import { z } from "zod";
import { defineContract } from "../contract";
import { id, instant, orBlank, orCleared, timeZone } from "../fields";
import { periodSchema } from "./slots";
import { classTerms, eventTypeSchema, eventTypeTerms, priceSchema } from "./event-types";

export const saveClassContract = defineContract({
  method: "POST",
  path: "calendar/saveClass",
  access: "admin",
  summary:
    "Add a class, or with `eventTypeId` change one. Its dates are laid out from `weekly`, and its teacher is busy during them",
  input: eventTypeTerms
    .omit({
      availability: true,
      slotInterval: true,
      dailyCap: true,
      staffIds: true,
      roomIds: true,
      staffTerms: true,
    })
    .partial()
    .required({ title: true, meetingDuration: true })
    .extend(classTerms.shape)
    .extend({
      agentId: id,
      eventTypeId: orBlank(id),
      /** The teacher. With none, it is in the owner's own diary. */
      staffId: orCleared(id),
      roomId: orCleared(id),
      timezone: timeZone.optional(),
    }),
  example: { meetingDuration: 60, seats: 8, weekly: [{ day: "Sunday", startTime: "10:00" }] },
  output: eventTypeSchema,
});

const classDateSchema = z.object({
  sessionId: id,
  eventTypeId: id,
  title: z.string(),
  /** In the visitor's zone, as a booking names them. */
  date: z.string(),
  startTime: z.string(),
  start: instant,
  end: instant,
  staffName: z.string().nullable(),
  price: priceSchema.nullable(),
  /** 0 when it is full. */
  seatsLeft: z.number(),
});
export type ClassDate = z.output<typeof classDateSchema>;

export const timetableContract = defineContract({
  method: "GET",
  path: "calendar/getTimetable",
  access: "public",
  summary: "The classes that can be booked in a period, full ones too, soonest first",
  input: periodSchema.extend({ agentId: id, eventTypeId: orBlank(id) }),
  example: { userTimezone: "Europe/London" },
  output: z.array(classDateSchema),
});
