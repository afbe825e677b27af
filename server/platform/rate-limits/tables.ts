import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../database/columns";

export const rateCounts = pgTable("rate_counts", {
  /** Hashed, since a key may hold someone's IP or e-mail address. */
  keyHash: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
