import { and, eq, inArray, or } from "drizzle-orm";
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
import { findTaughtFrom } from "@/server/features/teaching/personal-data";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import type { Feature } from "@/server/platform/feature";
import { rooms } from "@/server/platform/live/live";
import { forgetMail } from "@/server/platform/mail/forget-mail";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/errors";
import { browsersOf, isNamelessChatFrom, listOwnNamelessChats } from "./nameless-chats";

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
  const namelessChatIds = await listOwnNamelessChats(db, await requireLead(db, actor, leadId));
  const data: Record<string, unknown> = {};
  for (const step of listSteps().reverse())
    data[step.name] = await step.export(db, leadId, namelessChatIds);
  return data;
}

/** The taught questions that erasing this person would leave, as they would then read. */
export async function previewErasure(db: Db, actor: Member, { leadId }: { leadId: string }) {
  const lead = await requireLead(db, actor, leadId);
  const isNameless = isNamelessChatFrom(lead, await browsersOf(db, lead));
  const taught = await findTaughtFrom(db, leadId, or(chatsOfPerson(leadId), isNameless));
  return { taughtQuestions: taught.flatMap(({ kept }) => kept.question || []) };
}

const distinct = (values: (string | null | undefined)[]) => [
  ...new Set(values.flatMap((value) => value || [])),
];

/** The chats and addresses by which this person is known, and their orders, locked. */
async function gatherTraces(tx: Tx, lead: LeadRow) {
  const chats = await tx.select().from(conversations).where(chatsOfPerson(lead.id));
  const sales = await tx.select().from(orders).where(eq(orders.leadId, lead.id)).for("update");
  const meetings = await tx.select().from(bookings).where(eq(bookings.leadId, lead.id));
  const contacts = [lead, ...sales, ...meetings, ...chats.map(({ contact }) => contact)];
  return {
    chats,
    sales,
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
  const visitorIds = await browsersOf(tx, lead);
  await tx.update(conversations).set({ leadId }).where(isNamelessChatFrom(lead, visitorIds));
  const { chats, sales, emails } = await gatherTraces(tx, lead);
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
