import { integer, pgTable, uuid } from "drizzle-orm/pg-core";
import { teams } from "@/server/features/accounts/tables";

/** A team without a row keeps its chats for good. */
export const retentions = pgTable("retentions", {
  teamId: uuid()
    .primaryKey()
    .references(() => teams.id, { onDelete: "cascade" }),
  chatDays: integer().notNull(),
});
