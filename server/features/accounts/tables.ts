import { sql } from "drizzle-orm";
import {
  boolean,
  foreignKey,
  index,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { Member } from "@/server/platform/actor";
import { instant, primaryId } from "@/server/platform/database/columns";
import type { Role } from "@/shared/contracts/accounts";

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
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex("one_operator")
      .on(table.isOperator)
      .where(sql`${table.isOperator}`),
  ],
);

export const memberships = pgTable(
  "memberships",
  {
    teamId: uuid()
      .notNull()
      .references(() => teams.id, { onDelete: "cascade" }),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id, { onDelete: "cascade" }),
    role: text().$type<Role>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.teamId, table.accountId] }),
    index().on(table.accountId),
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
