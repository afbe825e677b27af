import { pgTable, text } from "drizzle-orm/pg-core";

/** Settings that the operator saved in the dashboard. */
export const savedSettings = pgTable("saved_settings", {
  name: text().primaryKey(),
  sealedValue: text().notNull(),
});
