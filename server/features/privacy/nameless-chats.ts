// Chats that joined no lead are found by the browser, or the address, that they came from.
import { and, eq, inArray, isNull, ne, notInArray, or, type SQL, sql } from "drizzle-orm";
import { type PgColumn, union } from "drizzle-orm/pg-core";
import { tokens } from "@/server/features/accounts/tables";
import { conversations } from "@/server/features/conversations/tables";
import { addressProofs, type LeadRow } from "@/server/features/leads/tables";
import { orders } from "@/server/features/orders/tables";
import { bookings, waitlistEntries } from "@/server/features/scheduling/tables";
import type { Db } from "@/server/platform/database/database";

/** The browsers from which these leads chatted, ordered, booked or proved an address. */
async function listBrowsers(
  db: Db,
  isWanted: (leadId: PgColumn, visitorId: PgColumn) => SQL | undefined,
) {
  const usedIn = (
    table: typeof conversations | typeof orders | typeof bookings | typeof waitlistEntries,
  ) =>
    db
      .select({ visitorId: table.visitorId })
      .from(table)
      .where(isWanted(table.leadId, table.visitorId));
  const provedIn = db
    .select({ visitorId: tokens.visitorId })
    .from(addressProofs)
    .innerJoin(tokens, eq(tokens.id, addressProofs.tokenId))
    .where(isWanted(addressProofs.leadId, tokens.visitorId));
  const rows = await union(
    provedIn,
    usedIn(conversations),
    usedIn(orders),
    usedIn(bookings),
    usedIn(waitlistEntries),
  );
  return rows.flatMap(({ visitorId }) => visitorId ?? []);
}

export const browsersOf = (db: Db, lead: LeadRow) =>
  listBrowsers(db, (leadId) => eq(leadId, lead.id));

export const isNamelessChatFrom = ({ agentId, email }: LeadRow, browsers: string[]) =>
  and(
    eq(conversations.agentId, agentId),
    isNull(conversations.leadId),
    or(
      inArray(conversations.visitorId, browsers),
      email ? sql`${conversations.contact} ->> 'email' = ${email}` : undefined,
    ),
  );

/** Those that can be handed over. Where another lead used the browser too, they may be that one's. */
export async function listOwnNamelessChats(db: Db, lead: LeadRow) {
  const browsers = await browsersOf(db, lead);
  const shared = await listBrowsers(db, (leadId, visitorId) =>
    and(ne(leadId, lead.id), inArray(visitorId, browsers)),
  );
  const chats = await db
    .select({ id: conversations.id })
    .from(conversations)
    .where(and(isNamelessChatFrom(lead, browsers), notInArray(conversations.visitorId, shared)));
  return chats.map(({ id }) => id);
}
