// What a team's export holds. Tables are listed, so a new one stays out until someone decides.
import { eq, inArray, type SQL } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import { agents } from "@/server/features/agents/tables";
import { documents } from "@/server/features/brain/tables";
import { businessRecords } from "@/server/features/business/tables";
import { discounts, policies, productOptions, products } from "@/server/features/catalog/tables";
import { identities } from "@/server/features/channels/tables";
import {
  awayHours,
  conversations,
  leadResponses,
  messages,
  notes,
  savedReplies,
} from "@/server/features/conversations/tables";
import { emailTemplates } from "@/server/features/emails/tables";
import { leads, qualifications } from "@/server/features/leads/tables";
import { clientMemberships, membershipOrders } from "@/server/features/memberships/tables";
import { orderLines, orders, payments, refunds } from "@/server/features/orders/tables";
import { packEntries, packGrants } from "@/server/features/packs/tables";
import { paymentTerms } from "@/server/features/payments/tables";
import { pageSettings } from "@/server/features/publishing/tables";
import { reviews } from "@/server/features/review/tables";
import {
  bookings,
  diaries,
  eventTypes,
  sessions,
  staff,
  waitlistEntries,
} from "@/server/features/scheduling/tables";
import { checks, taughtAnswers } from "@/server/features/teaching/tables";
import type { Db } from "@/server/platform/database/database";

/** Columns that open something: a token, its hash, or a provider's handle on a checkout. */
export const isSecret = (column: string) =>
  /^sealed|^tokenHash$|^handle$|^request(Id|Hash)$/.test(column);

export function listTeamRecords(db: Db, teamId: string): Record<string, [PgTable, SQL]> {
  const idsOf = (table: PgTable & { id: PgColumn }, which: SQL) =>
    db.select({ id: table.id }).from(table).where(which);
  const isOurs = (agentId: PgColumn) => inArray(agentId, idsOf(agents, eq(agents.teamId, teamId)));
  const ofAgents = (table: PgTable & { agentId: PgColumn }): [PgTable, SQL] => [
    table,
    isOurs(table.agentId),
  ];
  const chatIds = idsOf(conversations, isOurs(conversations.agentId));
  const orderIds = idsOf(orders, eq(orders.teamId, teamId));

  return {
    agents: [agents, eq(agents.teamId, teamId)],
    pageSettings: ofAgents(pageSettings),
    businessRecords: ofAgents(businessRecords),
    documents: ofAgents(documents),
    reviews: ofAgents(reviews),
    taughtAnswers: ofAgents(taughtAnswers),
    checks: ofAgents(checks),
    leads: ofAgents(leads),
    qualifications: ofAgents(qualifications),
    leadResponses: ofAgents(leadResponses),
    conversations: ofAgents(conversations),
    messages: [messages, inArray(messages.conversationId, chatIds)],
    notes: [notes, inArray(notes.conversationId, chatIds)],
    channelIdentities: [identities, inArray(identities.conversationId, chatIds)],
    savedReplies: ofAgents(savedReplies),
    awayHours: ofAgents(awayHours),
    diaries: ofAgents(diaries),
    eventTypes: ofAgents(eventTypes),
    staff: ofAgents(staff),
    sessions: ofAgents(sessions),
    bookings: ofAgents(bookings),
    waitlistEntries: ofAgents(waitlistEntries),
    products: ofAgents(products),
    productOptions: [
      productOptions,
      inArray(productOptions.productId, idsOf(products, isOurs(products.agentId))),
    ],
    discounts: ofAgents(discounts),
    policies: ofAgents(policies),
    orders: [orders, eq(orders.teamId, teamId)],
    orderLines: [orderLines, inArray(orderLines.orderId, orderIds)],
    payments: [payments, inArray(payments.orderId, orderIds)],
    refunds: [refunds, inArray(refunds.orderId, orderIds)],
    memberships: ofAgents(clientMemberships),
    membershipOrders: [membershipOrders, inArray(membershipOrders.orderId, orderIds)],
    packGrants: ofAgents(packGrants),
    packEntries: [
      packEntries,
      inArray(packEntries.grantId, idsOf(packGrants, isOurs(packGrants.agentId))),
    ],
    paymentTerms: [paymentTerms, eq(paymentTerms.teamId, teamId)],
    emailTemplates: ofAgents(emailTemplates),
  };
}
