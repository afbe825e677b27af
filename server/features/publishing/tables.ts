import { sql } from "drizzle-orm";
import { boolean, jsonb, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { agentReference } from "@/server/features/agents/tables";

export const pageSettings = pgTable("page_settings", {
  agentId: agentReference().primaryKey(),
  allowedSites: jsonb().$type<string[]>().notNull().default([]),
  pageTitle: text().notNull().default(""),
  pageDescription: text().notNull().default(""),
  shareImage: text(),
  googleAnalyticsId: text().notNull().default(""),
  metaPixelId: text().notNull().default(""),
});
export type PageSettings = typeof pageSettings.$inferSelect;

export const customDomains = pgTable(
  "custom_domains",
  {
    agentId: agentReference().primaryKey(),
    domain: text().notNull(),
    isEnabled: boolean().notNull(),
    /** What its TXT record must say. It is public once it is there. */
    proof: text().notNull(),
    isVerified: boolean().notNull(),
    /** A page has been asked for at it, so it does point here. The TXT record does not show that. */
    wasReached: boolean().notNull().default(false),
  },
  // Anyone may name a domain, so naming it keeps nobody else from proving it.
  (table) => [
    uniqueIndex("one_agent_a_domain")
      .on(table.domain)
      .where(sql`${table.isVerified}`),
  ],
);
export type DomainRow = typeof customDomains.$inferSelect;
