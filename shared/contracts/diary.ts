// An agent's hours and event types. `appointment/*` works on its default event type, the oldest.
import { z } from "zod";
import { parseDate, WEEKDAYS } from "@/shared/booking/time";
import { LOCATIONS } from "@/shared/booking/words";
import { defineContract } from "./contract";
import { id, nothing, webAddress, timeZone } from "./fields";

export const calendarDate = z
  .string()
  .toUpperCase()
  .refine((text) => parseDate(text) >= 0, "Give a day that exists, written like 14-MAR-2027.")
  .refine((text) => !/-[3-9]\d{3}$/.test(text), "Give a year before 3000.");

export const clockTime = z
  .string()
  .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, "Write a time as HH:mm, like 09:30.");

const windowSchema = z
  .object({ startTime: clockTime, endTime: clockTime })
  .refine(({ startTime, endTime }) => startTime < endTime, "Hours must end after they start.");

const dayHoursSchema = z
  .object({
    day: z.enum(WEEKDAYS),
    available: z.boolean().default(true),
    timeSlots: z.array(windowSchema).max(12).default([]),
  })
  .refine(
    ({ timeSlots }) =>
      timeSlots.every((a, index) =>
        timeSlots
          .slice(index + 1)
          .every((b) => a.endTime <= b.startTime || b.endTime <= a.startTime),
      ),
    "A day's hours must not overlap.",
  );

export const weeklyHoursSchema = z
  .array(dayHoursSchema)
  .refine(
    (days) => new Set(days.map(({ day }) => day)).size === days.length,
    "List each weekday once.",
  );
export type WeeklyHours = z.output<typeof weeklyHoursSchema>;

const clockOrBlank = z
  .union([
    clockTime,
    z
      .literal(["", null])
      .transform(() => undefined)
      .pipe(z.undefined()),
  ])
  .optional();

const exceptionSchema = z
  .object({
    date: calendarDate,
    allDay: z.boolean().default(true),
    startTime: clockOrBlank,
    endTime: clockOrBlank,
  })
  .refine(
    ({ allDay, startTime, endTime }) => allDay || (startTime && endTime && startTime < endTime),
    "Time off must be all day, or end after it starts.",
  );
export type ExceptionDate = z.output<typeof exceptionSchema>;

export const MOST_EXCEPTIONS = 1000;
const exceptionsSchema = z.array(exceptionSchema).max(MOST_EXCEPTIONS);

export const priceSchema = z.object({
  minor: z.int().positive(),
  currency: z
    .string()
    .refine(
      (code) => Intl.supportedValuesOf("currency").includes(code),
      "Use a currency code like USD.",
    ),
});

export const LONGEST_MEETING_MINUTES = 1440;
export const LONGEST_BUFFER_MINUTES = 720;
const minutes = (name: string, least: number, most: number) => {
  const error = `${name} must be a whole number of minutes from ${least} to ${most}.`;
  return z.int(error).min(least, error).max(most, error);
};

const eventTypeTerms = z.object({
  title: z.string().trim().min(1, "Give the event a name").max(120),
  description: z.string().trim().max(2000),
  meetingDuration: minutes("The length", 5, LONGEST_MEETING_MINUTES),
  bufferTime: minutes("The buffer", 0, LONGEST_BUFFER_MINUTES),
  minimumNotice: minutes("The notice", 0, 525_600),
  /** This long before the start, a visitor can no longer cancel or move. */
  cancellationCutoff: minutes("The cut-off", 0, 525_600),
  dailyCap: z.int().min(1, "The daily limit must be 1 or more.").max(500).nullable(),
  locations: z.array(z.enum(LOCATIONS)).min(1, "Choose where you meet").max(LOCATIONS.length),
  questions: z
    .array(
      z.object({
        label: z.string().trim().min(1, "A question can't be empty").max(200),
        isRequired: z.boolean(),
      }),
    )
    .max(10)
    .refine(
      (all) => new Set(all.map(({ label }) => label)).size === all.length,
      "Ask each question once.",
    ),
  price: priceSchema.nullable(),
  unavailableDates: exceptionsSchema,
});
export type EventTypeTerms = z.output<typeof eventTypeTerms>;

export const DEFAULT_TERMS: EventTypeTerms = {
  title: "Appointment",
  description: "",
  meetingDuration: 45,
  bufferTime: 10,
  minimumNotice: 0,
  cancellationCutoff: 0,
  dailyCap: null,
  locations: [...LOCATIONS],
  questions: [],
  price: null,
  unavailableDates: [],
};

const eventTypeSchema = eventTypeTerms.extend({ eventTypeId: id });
export type EventType = z.output<typeof eventTypeSchema>;

const hoursSchema = z.object({
  isActive: z.boolean(),
  timezone: timeZone,
  availability: weeklyHoursSchema,
  unavailableDates: exceptionsSchema,
  daysAhead: z
    .int()
    .min(1, "Allow booking at least 1 day ahead.")
    .max(730, "Booking can open up to 730 days ahead."),
});

const diarySchema = hoursSchema.extend({
  zoomLink: z.union([z.literal(""), webAddress], "The Zoom link must start with https://"),
  address: z.string().trim().max(300),
});
export type DiarySettings = z.output<typeof diarySchema>;

declare module "./live" {
  interface LiveEvents {
    /** The agent's hours or event types changed. */
    diaryUpdated: { agentId: string };
  }
}

const forAgent = z.object({ agentId: id });
const lengths = eventTypeTerms.pick({ meetingDuration: true, bufferTime: true });

export const appointmentSettingsContract = defineContract({
  method: "GET",
  path: "appointment/settings",
  access: "public",
  summary: "An agent's hours, with its default event type's length and buffer",
  input: forAgent,
  output: hoursSchema.extend(lengths.shape),
});

export const saveAppointmentSettingsContract = defineContract({
  method: "POST",
  path: "appointment/settings",
  access: "admin",
  summary: "Save the hours and the default event type's length and buffer, and turn booking on",
  input: hoursSchema
    .omit({ isActive: true })
    .extend(lengths.shape)
    .partial()
    .extend(forAgent.shape),
  output: nothing,
});

export const setCalendarStatusContract = defineContract({
  method: "POST",
  path: "appointment/setCalendarStatus",
  access: "admin",
  summary: "Turn booking on or off. Existing bookings stay",
  input: forAgent.extend({ isActive: z.boolean() }),
  output: nothing,
});

export const unavailableDatesContract = defineContract({
  method: "GET",
  path: "appointment/unavailable-dates",
  access: "public",
  summary: "The dates that are closed for every event type",
  input: forAgent,
  output: exceptionsSchema,
});

const exceptionChanges = z.object({
  /** Each replaces what its date had. */
  unavailableDates: exceptionsSchema.default([]),
  datesToMakeAvailable: z.array(calendarDate).max(MOST_EXCEPTIONS).default([]),
});
export type ExceptionChanges = z.output<typeof exceptionChanges>;

export const updateExceptionsContract = defineContract({
  method: "POST",
  path: "calendar/updateExceptionDates",
  access: "admin",
  summary: "Close or reopen dates for every event type",
  input: exceptionChanges.extend(forAgent.shape),
  output: exceptionsSchema,
});

export const updateEventTypeExceptionsContract = defineContract({
  method: "POST",
  path: "calendar/updateEventTypeExceptionDates",
  access: "admin",
  summary: "Close or reopen dates for one event type",
  input: exceptionChanges.extend({ agentId: id, eventTypeId: id }),
  output: exceptionsSchema,
});

const feedResetSchema = z.object({
  resetDate: z.iso.datetime(),
  cause: z.enum(["asked", "removed", "left", "demoted"]),
});
export type FeedReset = z.output<typeof feedResetSchema>;

const calendarSettingsSchema = diarySchema.extend({
  /** False until the first save; the other fields then hold the defaults. */
  isSetUp: z.boolean(),
  eventTypes: z.array(eventTypeSchema),
  /** The locations for which a link or an address can be given. */
  readyLocations: z.array(z.enum(LOCATIONS)),
  /** Shown to admins only, since it outlives a membership. */
  feedUrl: z.string().nullable(),
  /** When and why that address last changed. */
  feedReset: feedResetSchema.nullable(),
});
export type CalendarSettings = z.output<typeof calendarSettingsSchema>;

export const calendarSettingsContract = defineContract({
  method: "GET",
  path: "calendar/getCalendarSettings",
  access: "member",
  summary: "All of an agent's booking settings",
  input: forAgent,
  output: calendarSettingsSchema,
});

export const saveCalendarSettingsContract = defineContract({
  method: "POST",
  path: "calendar/saveCalendarSettings",
  access: "admin",
  summary: "Change the settings that are given",
  input: diarySchema.partial().extend(forAgent.shape),
  output: nothing,
});

export const resetFeedContract = defineContract({
  method: "POST",
  path: "calendar/resetFeed",
  access: "admin",
  summary: "Give the iCalendar feed a new address, and end the old one",
  input: forAgent,
  output: nothing,
});

export const createEventTypeContract = defineContract({
  method: "POST",
  path: "calendar/createEventType",
  access: "admin",
  summary: "Add an event type. An agent's first one opens its diary, in `timezone`",
  input: eventTypeTerms
    .partial()
    .required({ title: true })
    .extend({ agentId: id, timezone: timeZone.optional() }),
  output: eventTypeSchema,
});

export const updateEventTypeContract = defineContract({
  method: "POST",
  path: "calendar/updateEventType",
  access: "admin",
  summary: "Change the terms that are given. Existing bookings keep their times",
  input: eventTypeTerms.partial().extend({ agentId: id, eventTypeId: id }),
  output: eventTypeSchema,
});

export const deleteEventTypeContract = defineContract({
  method: "POST",
  path: "calendar/deleteEventType",
  access: "admin",
  summary: "Stop offering an event type. Its bookings stay",
  input: forAgent.extend({ eventTypeId: id }),
  output: nothing,
});

export const agentScheduleContract = defineContract({
  method: "GET",
  path: "calendar/getAgentSchedule",
  access: "public",
  summary: "An agent's hours and what can be booked. No event type is listed while booking is off",
  input: forAgent,
  output: hoursSchema.extend({ eventTypes: z.array(eventTypeSchema) }),
});
