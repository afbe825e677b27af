import { sql } from "drizzle-orm";
import {
  boolean,
  foreignKey,
  index,
  integer,
  pgTable,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { memberships } from "@/server/features/accounts/tables";
import { agentReference } from "@/server/features/agents/tables";
import { conversationReference } from "@/server/features/conversations/tables";
import { leads } from "@/server/features/leads/tables";
import { instant, primaryId } from "@/server/platform/database/columns";
import type { NotificationType } from "@/shared/contracts/notifications";

/** One row for each member and subject. */
export const notifications = pgTable(
  "notifications",
  {
    id: primaryId(),
    teamId: uuid().notNull(),
    accountId: uuid().notNull(),
    agentId: agentReference(),
    /** What it is about, such as a conversation's id. */
    subject: text().notNull(),
    /** Only a higher one renews the notification, so a job that is late or repeated changes nothing. */
    version: integer().notNull(),
    conversationId: conversationReference(),
    /** The person whom it names, so that erasing them removes it. */
    leadId: uuid().references(() => leads.id, { onDelete: "cascade" }),
    type: text().$type<NotificationType>().notNull(),
    title: text().notNull(),
    message: text().notNull(),
    unread: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    foreignKey({
      name: "notifications_membership_fk",
      columns: [table.teamId, table.accountId],
      foreignColumns: [memberships.teamId, memberships.accountId],
    }).onDelete("cascade"),
    unique("one_notification_a_subject").on(table.accountId, table.agentId, table.subject),
    index().on(table.accountId, table.teamId, table.createdAt, table.id),
    index("unread_notifications")
      .on(table.accountId, table.teamId)
      .where(sql`${table.unread}`),
    index().on(table.conversationId),
    index().on(table.leadId),
  ],
);

export type NotificationRow = typeof notifications.$inferSelect;
