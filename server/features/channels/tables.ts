import { isNotNull, sql } from "drizzle-orm";
import {
  bigserial,
  boolean,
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
import { tokens } from "@/server/features/accounts/tables";
import { agentReference } from "@/server/features/agents/tables";
import { conversationReference } from "@/server/features/conversations/tables";
import { bookings } from "@/server/features/scheduling/tables";
import { belongsTo, instant, primaryId } from "@/server/platform/database/columns";
import type { DeliveryState } from "@/shared/contracts/channels";
import type { Card } from "@/shared/contracts/conversations/cards";
import type { Choice, Question } from "./cards/choice";
import type { Memory } from "./channel";

export const connections = pgTable(
  "channel_connections",
  {
    id: primaryId(),
    agentId: agentReference(),
    kind: text().notNull(),
    accountId: text().notNull(),
    label: text().notNull(),
    /** Null once disconnected. The row stays, so that connecting again continues its conversations. */
    sealedSettings: text(),
    progress: jsonb().$type<Memory>().notNull().default({}),
    isDrafted: boolean().notNull(),
    fault: text(),
    /** When the owner last gave its details. */
    connectedAt: instant().notNull(),
    /** When the provider last checked that our address is ours. */
    verifiedAt: instant(),
    lastHeardAt: instant(),
  },
  (table) => [
    unique("one_connection_an_account").on(table.agentId, table.kind, table.accountId),
    uniqueIndex("one_agent_an_account")
      .on(table.kind, table.accountId)
      .where(sql`${table.sealedSettings} is not null`),
  ],
);
export type ConnectionRow = typeof connections.$inferSelect;

export const isConnected = isNotNull(connections.sealedSettings);

const connectionReference = () => belongsTo(() => connections.id);

/** One person on one connection, and their one conversation there. */
export const identities = pgTable(
  "channel_identities",
  {
    id: primaryId(),
    connectionId: connectionReference(),
    address: text().notNull(),
    email: text(),
    phone: text(),
    /** Null until their first message has been taken in. */
    conversationId: conversationReference().unique(),
    /** The visit as which they book. Nobody holds its secret. */
    tokenId: uuid().references(() => tokens.id, { onDelete: "set null" }),
    memory: jsonb().$type<Memory>().notNull().default({}),
    lastWroteAt: instant(),
    /** Every message up to here has its rows in `sends`, if it is to be sent. */
    preparedSeq: integer().notNull().default(0),
    /** A place that they have picked, and the detail that was asked for to book it. */
    awaited: jsonb().$type<Question>(),
    draft: jsonb().$type<{ answersSeq: number; content: string; cards: Card[] }>(),
  },
  (table) => [
    unique("one_identity_an_address").on(table.connectionId, table.address),
    index().on(table.tokenId),
  ],
);
export type IdentityRow = typeof identities.$inferSelect;

const identityReference = () => belongsTo(() => identities.id);

/** Hashed, since an id may hold a phone number. It outlives erasure, so that a repeat brings nothing back. */
export const seenEvents = pgTable(
  "channel_seen_events",
  { connectionId: connectionReference(), idHash: text().notNull(), seenAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.connectionId, table.idHash] })],
);

/** What has been acknowledged, and is not in its conversation yet. */
export const arrivals = pgTable(
  "channel_arrivals",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    identityId: identityReference(),
    sealedEvent: text().notNull(),
    sentAt: instant().notNull(),
    dueAt: instant().notNull(),
    tries: integer().notNull().default(0),
  },
  (table) => [index().on(table.identityId)],
);
export type ArrivalRow = typeof arrivals.$inferSelect;

/** One request to the provider. A long message, or one with a file, takes several. */
export const sends = pgTable(
  "channel_sends",
  {
    id: primaryId(),
    identityId: identityReference(),
    seq: integer().notNull(),
    position: integer().notNull(),
    /** Sealed, since it may hold a link that opens the conversation. */
    sealedPart: text().notNull(),
    /** Null once one of them has been acted on. */
    choices: jsonb().$type<Choice[]>(),
    state: text().$type<DeliveryState | "sending">().notNull().default("waiting"),
    cause: text(),
    providerId: text(),
    tries: integer().notNull().default(0),
    dueAt: instant().notNull(),
  },
  (table) => [
    unique("one_send_a_part").on(table.identityId, table.seq, table.position),
    index().on(table.providerId),
    index("unfinished_sends")
      .on(table.identityId)
      .where(sql`${table.state} in ('waiting', 'sending')`),
  ],
);
export type SendRow = typeof sends.$inferSelect;

/** Hashed, and kept after erasure: someone who is forgotten must still not be written to. */
export const optOuts = pgTable(
  "channel_opt_outs",
  { connectionId: connectionReference(), addressHash: text().notNull() },
  (table) => [primaryKey({ columns: [table.connectionId, table.addressHash] })],
);

/** Someone's own request to be reminded of a booking on a channel. */
export const reminders = pgTable(
  "channel_reminders",
  {
    bookingId: belongsTo(() => bookings.id).primaryKey(),
    identityId: identityReference(),
    askedAt: instant().notNull(),
    /** The start that they have been reminded of. A moved booking gets another reminder. */
    remindedOf: instant(),
  },
  (table) => [index().on(table.identityId)],
);
