import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  jsonb,
  type PgColumn,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { accounts } from "@/server/features/accounts/tables";
import { agentReference } from "@/server/features/agents/tables";
import type { When } from "@/server/features/language/when/read-when";
import { leads } from "@/server/features/leads/tables";
import { belongsTo, instant, primaryId } from "@/server/platform/database/columns";
import { joined, searchIndex } from "@/server/platform/database/search";
import type { Source } from "@/shared/contracts/brain";
import type { Card } from "@/shared/contracts/conversations/cards";
import type {
  Attachment,
  Conversation,
  Notice,
  Rating,
  Sender,
  Via,
} from "@/shared/contracts/conversations/conversations";
import type { AwayHours } from "@/shared/contracts/conversations/inbox";
import type { Grade, LeadResponse, Qualification } from "@/shared/contracts/leads/qualification";
import type { Day } from "@/shared/time/time";

export const contactText = (contact: PgColumn) =>
  joined(sql`${contact} ->> 'name'`, sql`${contact} ->> 'email'`, sql`${contact} ->> 'phone'`);

/** The agent quotes the same passages in many chats, so its words would bury what is searched for. */
export const isFromPerson = (sender: PgColumn) => sql`${sender} in ('visitor', 'member')`;

/** A booking that is being chosen. */
export interface Booking {
  eventTypeId?: string;
  thenEventTypeIds?: string[];
  /** Without it, anyone. */
  staffId?: string;
  when: When;
  /** The day, or the class's date, that was asked for and is full. */
  full?: { day: Day; clock?: string };
  /** The times that the last reply named, in the visitor's zone. */
  offered?: { day: Day; clocks: string[] };
}

/** What the agent remembers from one turn to the next. */
export interface ChatState {
  language?: string;
  booking?: Booking;
  /** What the last reply was about, for "and on Friday?". */
  subject?: "hours" | "own_bookings" | "classes" | "staff" | "price" | "waitlist" | "booked";
  /** Which of their bookings it was about, for "make it 11". */
  bookingId?: string;
  /** What they were offered to do with it, for "no, the colour". */
  change?: "move" | "cancel";
  /** The day that they asked to move it to. */
  movingTo?: number;
  /** Whom the last reply was about, for "is she free on Friday?". */
  staffId?: string;
  /** The last question that was answered, or the product or service that it named. */
  topic?: string;
  asked?: "contact" | "which" | "waitlist";
}

export const conversations = pgTable(
  "conversations",
  {
    /** Made by the client. */
    id: uuid().primaryKey(),
    teamId: uuid().notNull(),
    agentId: agentReference(),
    visitorId: uuid().notNull(),
    /** The name of the service that the visitor writes from. Null for the web chat. */
    channel: text(),
    leadId: uuid().references(() => leads.id, { onDelete: "cascade" }),
    contact: jsonb().$type<NonNullable<Conversation["contact"]>>(),
    state: jsonb().$type<ChatState>().notNull().default({}),
    /** The visitor's, as their browser last gave it. */
    timezone: text(),
    heldBy: text().$type<Conversation["heldBy"]>().notNull().default("agent"),
    status: text().$type<Conversation["status"]>().notNull().default("open"),
    needsPerson: boolean().notNull().default(false),
    assigneeId: uuid().references(() => accounts.id, { onDelete: "set null" }),
    lastSeq: integer().notNull().default(0),
    /** The agent answers nothing up to here, because a person has since held the conversation. */
    handedBackSeq: integer().notNull().default(0),
    /** The visitor has seen, or been mailed, everything up to here. */
    deliveredSeq: integer().notNull().default(0),
    preview: text().notNull().default(""),
    previewSender: text().$type<Sender>().notNull().default("visitor"),
    lastMessageAt: instant().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.agentId, table.lastMessageAt, table.id),
    index().on(table.agentId, table.status, table.lastMessageAt, table.id),
    index("conversations_needing_a_person")
      .on(table.agentId, table.status, table.lastMessageAt, table.id)
      .where(sql`${table.needsPerson}`),
    index("conversations_by_assignee").on(
      table.assigneeId,
      table.agentId,
      table.status,
      table.lastMessageAt,
      table.id,
    ),
    index().on(table.leadId),
    index("named_conversations_by_visitor")
      .on(table.visitorId)
      .where(sql`${table.leadId} is not null`),
    searchIndex("conversations_by_contact", contactText(table.contact)),
  ],
);

export type ConversationRow = typeof conversations.$inferSelect;

export const conversationReference = () =>
  uuid().references(() => conversations.id, { onDelete: "cascade" });

/** What came of a visitor's message. `handled` is anything that was not a question for the brain. */
export type Outcome = "answered" | "declined" | "asked_for_person" | "handled";

export const messages = pgTable(
  "messages",
  {
    conversationId: conversationReference().notNull(),
    seq: integer().notNull(),
    messageId: uuid().notNull().defaultRandom(),
    sender: text().$type<Sender>().notNull(),
    senderName: text(),
    notice: text().$type<Notice>(),
    content: text().notNull(),
    sources: jsonb().$type<Source[]>().notNull().default([]),
    cards: jsonb().$type<Card[]>().notNull().default([]),
    attachments: jsonb().$type<Attachment[]>().notNull().default([]),
    via: jsonb().$type<Via>(),
    /** On the agent's messages: the visitor's message that this one answers, and how. */
    answersSeq: integer(),
    outcome: text().$type<Outcome>(),
    rating: text().$type<Rating>(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.seq] }),
    unique("one_message_an_id").on(table.conversationId, table.messageId),
    unique("one_answer_a_message").on(table.conversationId, table.answersSeq),
    searchIndex("messages_by_text", table.content).where(isFromPerson(table.sender)),
  ],
);

export type MessageRow = typeof messages.$inferSelect;

/** Each file in the store. Its row outlives its conversation, until the file has been removed. */
export const attachmentFiles = pgTable(
  "attachment_files",
  {
    id: primaryId(),
    conversationId: uuid().references(() => conversations.id, { onDelete: "set null" }),
    /** False until its message is stored, which may never happen. */
    isAttached: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.conversationId)],
);

export const conversationReads = pgTable(
  "conversation_reads",
  {
    conversationId: conversationReference().notNull(),
    accountId: belongsTo(() => accounts.id),
    seq: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.accountId] })],
);

/** Apart from the messages, so that nothing which serves a visitor or a model can read them. */
export const notes = pgTable(
  "conversation_notes",
  {
    conversationId: conversationReference().notNull(),
    noteId: uuid().notNull(),
    afterSeq: integer().notNull(),
    authorName: text().notNull(),
    content: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.noteId] }),
    searchIndex("notes_by_text", table.content),
  ],
);

export const savedReplies = pgTable(
  "saved_replies",
  { agentId: agentReference(), shortcut: text().notNull(), content: text().notNull() },
  (table) => [primaryKey({ columns: [table.agentId, table.shortcut] })],
);

export const awayHours = pgTable("away_hours", {
  agentId: agentReference().primaryKey(),
  hours: jsonb().$type<AwayHours>().notNull(),
});

/** A conversation's way through the qualification questions. */
export const leadResponses = pgTable(
  "lead_responses",
  {
    conversationId: conversationReference().primaryKey(),
    agentId: agentReference(),
    /** As it stood at the first question, whatever the owner has changed since. */
    qualification: jsonb().$type<Qualification>().notNull(),
    answers: jsonb().$type<LeadResponse["answers"]>().notNull().default([]),
    score: integer().notNull().default(0),
    grade: text().$type<Grade>(),
    updatedAt: instant().notNull(),
  },
  (table) => [index("responses_by_time").on(table.agentId, table.updatedAt, table.conversationId)],
);
