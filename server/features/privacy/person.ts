import { and, eq, inArray, isNull, or } from "drizzle-orm";
import { tokens } from "@/server/features/accounts/tables";
import { revokeTickets } from "@/server/features/accounts/tickets";
import { revokeToken } from "@/server/features/accounts/tokens";
import { visitorCampaigns } from "@/server/features/agents/tables";
import { orders } from "@/server/features/checkout/tables";
import { chatsOfPerson } from "@/server/features/conversations/personal-data";
import { conversations } from "@/server/features/conversations/tables";
import { aboutVisitor } from "@/server/features/leads/about-visitor";
import { addressProofs, type LeadRow, leads } from "@/server/features/leads/tables";
import { requireLead } from "@/server/features/leads/update-lead";
import { bookings } from "@/server/features/scheduling/tables";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import type { Feature } from "@/server/platform/feature";
import { rooms } from "@/server/platform/live/live";
import { forgetMail } from "@/server/platform/mail/forget-mail";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/errors";

/** Other features' rows are found through these, so they go last, in this order. */
const FOUNDATIONS = ["scheduling", "conversations", "leads"];

const others = import.meta.glob<Feature>(["../*/feature.ts", "!../privacy/*"], {
  eager: true,
  import: "default",
});

const listSteps = () =>
  Object.values(others)
    .flatMap(({ name, personalData }) => (personalData ? { name, ...personalData } : []))
    .sort((a, b) => FOUNDATIONS.indexOf(a.name) - FOUNDATIONS.indexOf(b.name));

export async function exportPerson(db: Db, actor: Member, { leadId }: { leadId: string }) {
  await requireLead(db, actor, leadId);
  const data: Record<string, unknown> = {};
  for (const step of listSteps().reverse()) data[step.name] = await step.export(db, leadId);
  return data;
}

const distinct = (values: (string | null | undefined)[]) => [
  ...new Set(values.flatMap((value) => value || [])),
];

/** Ordering, or proving an address, also shows whose a browser's nameless chats are. */
async function linkNamelessChats(tx: Tx, { id: leadId, agentId }: LeadRow) {
  const orderedFrom = tx
    .select({ visitorId: orders.visitorId })
    .from(orders)
    .where(eq(orders.leadId, leadId));
  const provedFrom = tx
    .select({ visitorId: tokens.visitorId })
    .from(addressProofs)
    .innerJoin(tokens, eq(tokens.id, addressProofs.tokenId))
    .where(eq(addressProofs.leadId, leadId));
  const isTheirBrowser = or(
    inArray(conversations.visitorId, orderedFrom),
    inArray(conversations.visitorId, provedFrom),
  );
  await tx
    .update(conversations)
    .set({ leadId })
    .where(and(eq(conversations.agentId, agentId), isNull(conversations.leadId), isTheirBrowser));
}

/** The chats, browsers and addresses by which this person is known, and their orders, locked. */
async function gatherTraces(tx: Tx, lead: LeadRow) {
  const chats = await tx.select().from(conversations).where(chatsOfPerson(tx, lead.id));
  const sales = await tx.select().from(orders).where(eq(orders.leadId, lead.id)).for("update");
  const meetings = await tx.select().from(bookings).where(eq(bookings.leadId, lead.id));
  const contacts = [lead, ...sales, ...meetings, ...chats.map(({ contact }) => contact)];
  return {
    chats,
    sales,
    visitorIds: distinct([...chats, ...sales].map(({ visitorId }) => visitorId)),
    emails: distinct(contacts.map((contact) => contact?.email)),
  };
}

/** Money that is still moving needs its buyer: to be confirmed to them, or returned. */
function assertSettled(sales: (typeof orders.$inferSelect)[]) {
  const refuse = (reason: string) =>
    new AppError(409, "money_unsettled", `This person can't be erased yet: ${reason}`);
  if (sales.some(({ status }) => status === "pending"))
    throw refuse("an order of theirs is awaiting payment. Cancel it or mark it paid in Orders.");
  if (sales.some(({ refund }) => refund && refund !== "done"))
    throw refuse("a refund has not reached them. Follow it up in Orders.");
}

async function forgetBrowsers(tx: Tx, agentId: string, visitorIds: string[]) {
  const held = await tx
    .select({ id: tokens.id })
    .from(tokens)
    .where(and(eq(tokens.agentId, agentId), inArray(tokens.visitorId, visitorIds)));
  for (const { id } of held) await revokeToken(tx, id);
  await tx
    .delete(visitorCampaigns)
    .where(
      and(eq(visitorCampaigns.agentId, agentId), inArray(visitorCampaigns.visitorId, visitorIds)),
    );
}

export async function erasePerson(tx: Tx, actor: Member, { leadId }: { leadId: string }) {
  const lead = await requireLead(tx, actor, leadId);
  const { agentId } = lead;
  // No order, booking or chat can be tied to them from here on.
  await tx.select().from(leads).where(eq(leads.id, leadId)).for("update");
  await linkNamelessChats(tx, lead);
  const { chats, sales, visitorIds, emails } = await gatherTraces(tx, lead);
  assertSettled(sales);

  for (const step of listSteps()) await step.erase(tx, leadId);
  const chatIds = chats.map(({ id }) => id);
  await revokeTickets(tx, "conversationId", chatIds);
  await forgetBrowsers(tx, agentId, visitorIds);
  await tx
    .delete(addressProofs)
    .where(and(eq(addressProofs.agentId, agentId), inArray(addressProofs.email, emails)));
  await forgetMail(tx, [
    leadId,
    ...chatIds,
    ...emails.map((email) => aboutVisitor(agentId, email)),
  ]);

  const team = rooms.team(actor.teamId);
  for (const { id } of chats) tx.tell(team, "chatChanged", { agentId, conversationId: id });
  for (const name of ["leadsUpdated", "bookingsUpdated", "ordersUpdated"] as const)
    tx.tell(team, name, { agentId });
  tx.tell(team, "notificationsRead", {});
}
