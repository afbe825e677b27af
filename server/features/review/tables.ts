import { jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { agentReference } from "@/server/features/agents/tables";
import { documents } from "@/server/features/brain/tables";
import type { Evidence, Findings, ReviewedPage, ReviewedPicture } from "@/shared/contracts/review";
import type { Money } from "@/shared/money/money";

export interface Waiting extends Findings {
  reviewId: string;
  pages: ReviewedPage[];
  notices: string[];
  picture?: ReviewedPicture;
}

export interface StoredChange extends Evidence {
  changeId: string;
  /** An event type or a product. */
  soldId: string;
  found: Money;
}

/** What an agent's owner has yet to decide. A new review replaces the one that is waiting. */
export const reviews = pgTable("reviews", {
  agentId: agentReference().primaryKey(),
  waiting: jsonb().$type<Waiting>(),
  /** The last one that was closed, so that closing it again is no error. */
  closedId: uuid(),
  changes: jsonb().$type<StoredChange[]>().notNull().default([]),
});

export interface PagePrice {
  key: string;
  price: string;
  /** What it became, whatever the owner has named that since. */
  soldId?: string;
}

/** The prices in a document when it was last read. Only one that has moved since is offered. */
export const pagePrices = pgTable("page_prices", {
  documentId: uuid()
    .primaryKey()
    .references(() => documents.id, { onDelete: "cascade" }),
  prices: jsonb().$type<PagePrice[]>().notNull(),
});
