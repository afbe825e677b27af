import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { accounts, teams } from "@/server/features/accounts/tables";
import { agentReference } from "@/server/features/agents/tables";
import { leads } from "@/server/features/leads/tables";
import { belongsTo, instant, primaryId } from "@/server/platform/database/columns";
import type { ExceptionDate, WeeklyHours } from "@/shared/contracts/hours";
import type { Booking } from "@/shared/contracts/scheduling/bookings";
import type { Session } from "@/shared/contracts/scheduling/desk";
import type { FeedReset } from "@/shared/contracts/scheduling/diary";
import type { ClassTerms, EventType } from "@/shared/contracts/scheduling/event-types";
import type { Staff } from "@/shared/contracts/scheduling/staff";
import type { WaitlistEntry } from "@/shared/contracts/scheduling/waitlist";
import type { Money } from "@/shared/money/money";
import type { CalendarProvider, MeetingLocation } from "@/shared/scheduling/words";

/** One for each agent, shared by its event types. Its row is locked while a slot is taken. */
export const diaries = pgTable("diaries", {
  agentId: agentReference().primaryKey(),
  isActive: boolean().notNull(),
  timezone: text().notNull(),
  availability: jsonb().$type<WeeklyHours>().notNull(),
  unavailableDates: jsonb().$type<ExceptionDate[]>().notNull(),
  daysAhead: integer().notNull(),
  waitlistMinutes: integer().notNull().default(120),
  zoomLink: text().notNull(),
  address: text().notNull(),
  sealedFeedToken: text().notNull(),
  /** The last time that the feed's address changed. */
  feedReset: jsonb().$type<FeedReset>(),
});
export type DiaryRow = typeof diaries.$inferSelect;

/** A person or a room. The owner's own diary is the one whose id is its agent's. */
export const staff = pgTable(
  "staff",
  {
    id: primaryId(),
    agentId: agentReference(),
    kind: text().$type<Staff["kind"]>().notNull(),
    name: text().notNull(),
    availability: jsonb().$type<WeeklyHours>(),
    unavailableDates: jsonb().$type<ExceptionDate[]>().notNull().default([]),
    accountId: uuid().references(() => accounts.id, { onDelete: "set null" }),
    /** Rises with each booking that they are given. For "anyone", the lowest goes first. */
    turn: integer().notNull().default(0),
    /** The row stays for their past sessions. */
    isRemoved: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.agentId), index().on(table.accountId)],
);
export type StaffRow = typeof staff.$inferSelect;

const staffReference = () => uuid().references(() => staff.id, { onDelete: "cascade" });

export const eventTypes = pgTable(
  "event_types",
  {
    id: primaryId(),
    agentId: agentReference(),
    title: text().notNull(),
    description: text().notNull(),
    meetingDuration: integer().notNull(),
    bufferTime: integer().notNull(),
    minimumNotice: integer().notNull(),
    cancellationCutoff: integer().notNull(),
    dailyCap: integer(),
    locations: jsonb().$type<MeetingLocation[]>().notNull(),
    questions: jsonb().$type<EventType["questions"]>().notNull(),
    price: jsonb().$type<Money>(),
    upFront: jsonb().$type<EventType["upFront"]>().notNull().default({ kind: "all" }),
    taxRate: doublePrecision(),
    requiresQualification: boolean().notNull().default(false),
    unavailableDates: jsonb().$type<ExceptionDate[]>().notNull(),
    availability: jsonb().$type<WeeklyHours>(),
    slotInterval: integer(),
    staffIds: jsonb().$type<string[]>().notNull().default([]),
    roomIds: jsonb().$type<string[]>().notNull().default([]),
    staffTerms: jsonb().$type<EventType["staffTerms"]>().notNull().default([]),
    /** Set for a class. */
    seats: integer(),
    weekly: jsonb().$type<ClassTerms["weekly"]>(),
    /** The row stays, so that its bookings can still be moved. */
    isDeleted: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.agentId)],
);
export type EventTypeRow = typeof eventTypes.$inferSelect;

/**
 * One span of a person's or a room's time, with its seats. An appointment is a session of one, with
 * its booking's id; an event product's date has its option's. The constraints that keep a person and
 * a room from being in two at once are in a hand-written migration.
 */
export const sessions = pgTable(
  "sessions",
  {
    id: primaryId(),
    agentId: agentReference(),
    kind: text().$type<Session["kind"]>().notNull(),
    title: text().notNull(),
    eventTypeId: uuid().references(() => eventTypes.id, { onDelete: "cascade" }),
    /** Null for an event's date, which closes the owner's own diary but may overlap what is in it. */
    staffId: staffReference(),
    roomId: staffReference(),
    /** For the later services of a visit: the first one's session, which holds the booking. */
    followsId: uuid().references((): AnyPgColumn => sessions.id, { onDelete: "cascade" }),
    /** The place in a class's timetable that it fills, wherever it has been moved: "2027-03-09 10:00". */
    plannedFor: text(),
    /** This date was changed by itself, so changes to its class pass it by. */
    isAdjusted: boolean().notNull().default(false),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    bufferEndsAt: instant().notNull(),
    /** Null is unlimited. */
    capacity: integer(),
    taken: integer().notNull().default(0),
    isCancelled: boolean().notNull().default(false),
    /** Rises with each change that its copy in a calendar should show. */
    version: integer().notNull().default(0),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.agentId, table.endsAt),
    index().on(table.staffId),
    index().on(table.roomId),
    index().on(table.followsId),
    unique("one_session_a_class_date").on(table.eventTypeId, table.plannedFor),
    check(
      "never_over_its_seats",
      sql`${table.taken} >= 0 and ${table.taken} <= coalesce(${table.capacity}, ${table.taken})`,
    ),
  ],
);
export type SessionRow = typeof sessions.$inferSelect;

/** A seat in a session. It repeats the session's times and staff, which it keeps once it is cancelled. */
export const bookings = pgTable(
  "bookings",
  {
    id: primaryId(),
    agentId: agentReference(),
    eventTypeId: belongsTo(() => eventTypes.id),
    sessionId: belongsTo(() => sessions.id),
    /** Null for a walk-in who left no address or number. */
    leadId: uuid().references(() => leads.id, { onDelete: "cascade" }),
    seriesId: uuid(),
    /** The browser that it was made from, by which the person's nameless chats are found. */
    visitorId: uuid(),
    requestId: uuid(),
    /** A confirmed booking reads as completed once it has ended. */
    status: text().$type<Exclude<Booking["status"], "completed">>().notNull(),
    /** Rises when it is moved or cancelled. It is the invite's sequence number. */
    version: integer().notNull().default(0),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    staffId: uuid().notNull(),
    staffName: text(),
    isStaffChosen: boolean().notNull().default(false),
    isClass: boolean().notNull().default(false),
    hasArrived: boolean().notNull().default(false),
    // The terms on which it was made, whatever becomes of the event type.
    title: text().notNull(),
    cancellationCutoff: integer().notNull(),
    price: jsonb().$type<Money>(),
    location: text().$type<MeetingLocation>().notNull(),
    /** A link or an address. Meet's and Teams's arrive from the calendar. */
    place: text(),
    userTimezone: text().notNull(),
    name: text().notNull(),
    email: text().notNull(),
    isProved: boolean().notNull(),
    phone: text(),
    notes: text(),
    answers: jsonb().$type<Booking["answers"]>().notNull(),
    isRescheduleRequested: boolean().notNull().default(false),
    /** The team moved it, or asked for that. The visitor may then change it until it starts, and is refunded. */
    isChangedByTeam: boolean().notNull().default(false),
    /** Set on a hold that an assistant made: when it lapses, unless its person has confirmed. */
    confirmBy: instant(),
    /** The booking that took that hold's place. */
    confirmedAsId: uuid(),
    /** Sealed rather than hashed, since each mail repeats the link. */
    sealedManageToken: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.agentId, table.startsAt, table.id),
    index().on(table.agentId, table.email),
    index().on(table.leadId),
    index().on(table.eventTypeId),
    index().on(table.sessionId),
    index().on(table.seriesId),
  ],
);
export type BookingRow = typeof bookings.$inferSelect;

export const waitlistEntries = pgTable(
  "waitlist_entries",
  {
    id: primaryId(),
    /** The order in which they joined. */
    place: integer().notNull().generatedByDefaultAsIdentity(),
    agentId: agentReference(),
    eventTypeId: belongsTo(() => eventTypes.id),
    staffId: uuid().references(() => staff.id, { onDelete: "set null" }),
    /** A class's date. Without one, they wait for any time on `date`, in their own zone. */
    sessionId: uuid().references(() => sessions.id, { onDelete: "cascade" }),
    date: text().notNull(),
    userTimezone: text().notNull(),
    leadId: belongsTo(() => leads.id),
    visitorId: uuid(),
    name: text().notNull(),
    email: text().notNull(),
    isProved: boolean().notNull(),
    phone: text(),
    status: text().$type<WaitlistEntry["status"]>().notNull(),
    /** An offer is a held booking, so the place is kept as any other is. */
    heldBookingId: uuid().references(() => bookings.id, { onDelete: "set null" }),
    heldUntil: instant(),
    sealedToken: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.agentId, table.status),
    index().on(table.leadId),
    index().on(table.sessionId),
    index().on(table.heldBookingId),
  ],
);
export type EntryRow = typeof waitlistEntries.$inferSelect;

export const calendarConnections = pgTable(
  "calendar_connections",
  {
    id: primaryId(),
    teamId: belongsTo(() => teams.id),
    /** Null for the team's own, which serve each agent's own diary. */
    staffId: staffReference(),
    provider: text().$type<CalendarProvider>().notNull(),
    label: text().notNull().default(""),
    /** OAuth tokens as JSON, or an iCalendar address. */
    sealedAccess: text().notNull(),
    isRevoked: boolean().notNull().default(false),
    connectedAt: instant().notNull(),
  },
  (table) => [
    index().on(table.teamId),
    uniqueIndex("one_account_a_provider")
      .on(table.teamId, table.provider)
      .where(sql`${table.provider} <> 'ical' and ${table.staffId} is null`),
    uniqueIndex("one_account_a_provider_for_staff")
      .on(table.staffId, table.provider)
      .where(sql`${table.provider} <> 'ical'`),
  ],
);
export type ConnectionRow = typeof calendarConnections.$inferSelect;

/** A session's copy in an outside calendar. */
export const calendarEvents = pgTable(
  "calendar_events",
  {
    sessionId: belongsTo(() => sessions.id),
    connectionId: belongsTo(() => calendarConnections.id),
    /** Null from the first try until the provider's reply is stored: the event may or may not exist. */
    externalId: text(),
    /** The session's version that the copy is known to show. */
    version: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.sessionId, table.connectionId] }),
    index().on(table.connectionId),
  ],
);

/** Locks that last through a call to a provider, which a transaction may not. */
export const calendarLeases = pgTable("calendar_leases", {
  subjectId: uuid().primaryKey(),
  expiresAt: instant().notNull(),
});
