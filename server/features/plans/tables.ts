import { index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { teams } from "@/server/features/accounts/tables";
import { instant, primaryId } from "@/server/platform/database/columns";
import type { PlanId } from "./plans";

/** A team without a row is not limited. */
export const teamPlans = pgTable("team_plans", {
  teamId: uuid()
    .primaryKey()
    .references(() => teams.id, { onDelete: "cascade" }),
  planId: text().$type<PlanId>().notNull(),
});

/** The ledger of credits spent. Rows are only ever added. */
export const creditEntries = pgTable(
  "credit_entries",
  {
    id: primaryId(),
    teamId: uuid()
      .notNull()
      .references(() => teams.id, { onDelete: "cascade" }),
    /** Names what was paid for, so that a retry is not charged again. */
    reference: text().notNull().unique(),
    credits: integer().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.teamId, table.createdAt)],
);
