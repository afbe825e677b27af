import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from "drizzle-orm/pg-core";
import { teamReference } from "@/server/features/plans/tables";
import { instant } from "@/server/platform/database/columns";
import type { BillingDetails, Subscription } from "@/shared/contracts/billing";

export interface StoredSubscription extends Subscription {
  id: string;
  itemId: string;
  mudraName: string;
  /** Stripe has two ways to end one, and each is undone in its own way. */
  endsWithPeriod: boolean;
}

/** Why a team has its plan. `changeAccount` works the plan out from it. */
export const billingAccounts = pgTable(
  "billing_accounts",
  {
    teamId: teamReference().primaryKey(),
    /** Set only while the trial runs. */
    trialPlanId: text(),
    /** Stays afterwards, since a team has one trial. */
    trialEndsAt: instant(),
    isTrialEndAnnounced: boolean().notNull().default(false),
    details: jsonb().$type<BillingDetails>(),
    customerId: text().unique(),
    /** The one Checkout Session that may be open, and how long to look out for its payment. */
    checkoutId: text(),
    checkoutWatchedUntil: instant(),
    /** Stripe's latest word. */
    subscription: jsonb().$type<StoredSubscription>(),
    /** Questions to Stripe are numbered, so that a slow answer cannot replace a later one. */
    lastAsked: integer().notNull().default(0),
    lastAnswered: integer().notNull().default(0),
    askAgainAt: instant(),
  },
  (table) => [index().on(table.askAgainAt)],
);
export type BillingAccount = typeof billingAccounts.$inferSelect;

export const trialCodes = pgTable("trial_codes", {
  code: text().primaryKey(),
  planId: text().notNull(),
  days: integer().notNull(),
  mostUses: integer().notNull(),
  uses: integer().notNull().default(0),
  createdAt: instant().notNull(),
});

/** A row for each day on which a team's counts changed. */
export const usageCounts = pgTable(
  "usage_counts",
  {
    teamId: teamReference(),
    date: date().notNull(),
    agents: integer().notNull(),
    members: integer().notNull(),
    videos: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.teamId, table.date] })],
);
