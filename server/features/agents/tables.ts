import { boolean, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { teams } from "@/server/features/accounts/tables";
import { instant, primaryId } from "@/server/platform/database/columns";
import type { Personality, ThemeColors } from "@/shared/contracts/agents";

export const agents = pgTable(
  "agents",
  {
    id: primaryId(),
    teamId: uuid()
      .notNull()
      .references(() => teams.id, { onDelete: "cascade" }),
    name: text().notNull(),
    username: text().notNull().unique(),
    isActive: boolean().notNull().default(true),
    /** Kept by the brain: it has a ready document. */
    isQueryable: boolean().notNull().default(false),
    capturesLeads: boolean().notNull().default(true),
    logo: text(),
    bio: text().notNull().default(""),
    welcomeMessage: text().notNull().default(""),
    prompts: jsonb().$type<string[]>().notNull().default([]),
    language: text().notNull().default("en"),
    personality: text().$type<Personality>().notNull().default("friend"),
    themeColors: jsonb().$type<ThemeColors>().notNull().default({}),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.teamId, table.createdAt)],
);

export type AgentRow = typeof agents.$inferSelect;

/** For the tables of other features: their rows go when the agent does. */
export const agentReference = () =>
  uuid()
    .notNull()
    .references(() => agents.id, { onDelete: "cascade" });
