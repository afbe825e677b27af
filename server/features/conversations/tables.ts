import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { accounts } from "@/server/features/accounts/tables";
import { agentReference } from "@/server/features/agents/tables";
import { leads } from "@/server/features/leads/tables";
import { instant } from "@/server/platform/database/columns";
import type { Source } from "@/shared/contracts/brain";
import type { Card } from "@/shared/contracts/cards";
import type { Conversation, Notice, Rating, Sender } from "@/shared/contracts/conversations";

export const conversations = pgTable(
  "conversations",
  {
    /** Made by the client. */
    id: uuid().primaryKey(),
    teamId: uuid().notNull(),
    agentId: agentReference(),
    visitorId: uuid().notNull(),
    leadId: uuid().references(() => leads.id, { onDelete: "cascade" }),
    contact: jsonb().$type<NonNullable<Conversation["contact"]>>(),
    heldBy: text().$type<Conversation["heldBy"]>().notNull().default("agent"),
    status: text().$type<Conversation["status"]>().notNull().default("open"),
    needsPerson: boolean().notNull().default(false),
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
    index().on(table.leadId),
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
  ],
);

export type MessageRow = typeof messages.$inferSelect;

export const conversationReads = pgTable(
  "conversation_reads",
  {
    conversationId: conversationReference().notNull(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id, { onDelete: "cascade" }),
    seq: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.accountId] })],
);
