import { index, pgTable, text, unique } from "drizzle-orm/pg-core";
import { agentReference } from "@/server/features/agents/tables";
import { instant, primaryId } from "@/server/platform/database/columns";

export const leads = pgTable(
  "leads",
  {
    id: primaryId(),
    agentId: agentReference(),
    name: text(),
    email: text(),
    phone: text(),
    /** The phone number without its punctuation, for matching. */
    phoneKey: text(),
    triggerMessage: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique("one_lead_an_email").on(table.agentId, table.email),
    unique("one_lead_a_phone").on(table.agentId, table.phoneKey),
    index().on(table.agentId, table.createdAt, table.id),
  ],
);
