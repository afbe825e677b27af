import { sql } from "drizzle-orm";
import {
  boolean,
  foreignKey,
  index,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { Member } from "@/server/platform/actor";
import { belongsTo, instant, primaryId } from "@/server/platform/database/columns";
import type { SignInProvider } from "@/shared/accounts/sign-in";
import type { Role } from "@/shared/contracts/accounts/sessions";

export const teams = pgTable("teams", {
  id: primaryId(),
  name: text().notNull(),
  createdAt: instant().notNull(),
});

export const accounts = pgTable(
  "accounts",
  {
    id: primaryId(),
    email: text().notNull().unique(),
    name: text(),
    isOperator: boolean().notNull().default(false),
    personalTeamId: uuid()
      .notNull()
      .references(() => teams.id),
    /** Where the next sign-in starts, while they are still a member. */
    lastTeamId: uuid().references(() => teams.id, { onDelete: "set null" }),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex("one_operator")
      .on(table.isOperator)
      .where(sql`${table.isOperator}`),
  ],
);

export type AccountRow = typeof accounts.$inferSelect;

/** Who an account is at Google or Microsoft. */
export const identities = pgTable(
  "identities",
  {
    provider: text().$type<SignInProvider>().notNull(),
    subject: text().notNull(),
    accountId: belongsTo(() => accounts.id),
  },
  (table) => [primaryKey({ columns: [table.provider, table.subject] })],
);

export const memberships = pgTable(
  "memberships",
  {
    teamId: belongsTo(() => teams.id),
    accountId: belongsTo(() => accounts.id),
    role: text().$type<Role>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.teamId, table.accountId] }),
    index().on(table.accountId),
  ],
);

/** An open one lets its address sign in. */
export const invites = pgTable(
  "invites",
  {
    id: primaryId(),
    teamId: uuid().notNull(),
    email: text().notNull(),
    role: text().$type<Role>().notNull(),
    inviterId: uuid().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    // Or someone who was removed could return under an address that they had invited.
    foreignKey({
      name: "invites_inviter_fk",
      columns: [table.teamId, table.inviterId],
      foreignColumns: [memberships.teamId, memberships.accountId],
    }).onDelete("cascade"),
    unique("one_invite_an_address").on(table.teamId, table.email),
    index().on(table.email),
  ],
);

/** Sessions, extension tokens, API keys and visitors' tokens. */
export const tokens = pgTable(
  "tokens",
  {
    id: primaryId(),
    hash: text().notNull().unique(),
    kind: text().$type<Member["via"] | "visitor">().notNull(),
    /** What a key is for, or which browser holds the token. */
    name: text(),
    teamId: uuid(),
    accountId: uuid(),
    visitorId: uuid(),
    agentId: uuid(),
    createdAt: instant().notNull(),
    lastUsedAt: instant().notNull(),
  },
  (table) => [
    // Leaving a team ends every token for it.
    foreignKey({
      name: "tokens_membership_fk",
      columns: [table.teamId, table.accountId],
      foreignColumns: [memberships.teamId, memberships.accountId],
    }).onDelete("cascade"),
    index().on(table.teamId, table.accountId),
  ],
);

/** Short-lived secrets that travel in a link. */
export const tickets = pgTable("tickets", {
  hash: text().primaryKey(),
  purpose: text().notNull(),
  payload: jsonb().notNull(),
  expiresAt: instant().notNull(),
});

/** Who connected each outside account, which may be their own and so goes when they do. */
export const connectors = pgTable(
  "connectors",
  {
    teamId: belongsTo(() => teams.id),
    connection: text().$type<ConnectionKey>().notNull(),
    accountId: belongsTo(() => accounts.id),
  },
  (table) => [primaryKey({ columns: [table.teamId, table.connection] })],
);

/** A calendar is named by its connection's id, and Google Sheets by its agent's. */
export type ConnectionKey =
  `${"calendar" | "sheets" | "channel"}:${string}` | "stripe" | "razorpay" | "wallet";
