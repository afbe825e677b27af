import { isDeepStrictEqual } from "node:util";
import { and, desc, eq, inArray, or, sql } from "drizzle-orm";
import { z } from "zod";
import { callersCampaign, campaignOf } from "@/server/features/agents/campaign";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { absorbLead } from "@/server/features/leads/absorb-lead";
import {
  findLeadOfOneChat,
  listMatches,
  lockLeads,
  saveLead,
} from "@/server/features/leads/save-lead";
import { noteConsent } from "@/server/features/leads/update-lead";
import type { Actor } from "@/server/platform/actor";
import type { Tx } from "@/server/platform/platform";
import { AppError, notFound } from "@/shared/contracts/errors";
import type { Contact } from "@/shared/contracts/leads/leads";
import { appendNotice } from "./append-message";
import { contactLeft } from "./events";
import { lockConversation, requireOwn } from "./find-conversation";
import { countVisitorMessage } from "./limits";
import { startQualifying } from "./qualification/ask-questions";
import { type ConversationRow, messages } from "./tables";
import { revokeThreadLinks } from "./thread-link";

/** The latest question that the agent passed on or offered the form for, or else the first one. */
async function whatPromptedIt(tx: Tx, conversationId: string) {
  const inConversation = eq(messages.conversationId, conversationId);
  const wasPassedOn = or(
    inArray(messages.outcome, ["declined", "asked_for_person"]),
    sql`${messages.cards} @> '[{"kind": "lead"}]'`,
  );
  const [passedOn] = await tx
    .select({ seq: messages.answersSeq })
    .from(messages)
    .where(and(inConversation, wasPassedOn))
    .orderBy(desc(messages.seq))
    .limit(1);
  const [question] = await tx
    .select()
    .from(messages)
    .where(and(inConversation, eq(messages.seq, passedOn?.seq ?? 1)));
  return question?.content;
}

type ChatContact = NonNullable<ConversationRow["contact"]>;

/** Makes a locked conversation this person's. A lead that only its earlier details made is folded in. */
export async function changeContact(
  tx: Tx,
  conversation: ConversationRow,
  leadId: string,
  contact: ChatContact,
) {
  await lockLeads(tx, conversation.agentId);
  const mistaken = await findLeadOfOneChat(tx, conversation.leadId);
  if (mistaken && mistaken.id !== leadId) await absorbLead(tx, leadId, mistaken.id);
  // Whoever has the earlier address may not be the visitor.
  if (conversation.contact?.email && conversation.contact.email !== contact.email)
    await revokeThreadLinks(tx, [conversation.id]);
  return appendNotice(tx, conversation, "contact_left", { leadId, contact });
}

/** On a channel, a known client's details are kept as typed, and the team says whether it is them. */
async function isAnothersLead(tx: Tx, { agentId, leadId }: ConversationRow, details: Contact) {
  await lockLeads(tx, agentId);
  return (await listMatches(tx, agentId, details)).some(({ id }) => id !== leadId);
}

/**
 * Joins a locked conversation to the lead of whoever the visitor says they are, and returns its id.
 * What they give replaces what they gave before, and what they leave out stays.
 */
export async function leaveContact(
  tx: Tx,
  agent: AgentRow,
  conversation: ConversationRow,
  details: Contact & { triggerMessage?: string },
) {
  const earlier = conversation.contact;
  const name = details.name ?? earlier?.name ?? undefined;
  const email = details.email ?? earlier?.email ?? undefined;
  const phone = details.phone ?? earlier?.phone ?? undefined;
  const isProved = !!earlier?.isProved && email === earlier.email;
  const contact = { name: name ?? null, email: email ?? null, phone: phone ?? null, isProved };
  if (conversation.leadId && isDeepStrictEqual(contact, earlier)) return conversation.leadId;

  if (conversation.channel && (await isAnothersLead(tx, conversation, details))) {
    const { seq } = await appendNotice(tx, conversation, "contact_left", { contact });
    await tx.record(contactLeft, { conversationId: conversation.id, seq });
    return null;
  }

  const leadId = await saveLead(tx, agent, {
    name,
    email,
    phone,
    triggerMessage: details.triggerMessage ?? (await whatPromptedIt(tx, conversation.id)),
    utm: await campaignOf(tx, conversation.visitorId),
    isTrusted: false,
    chat: conversation,
  });
  const { seq } = await changeContact(tx, conversation, leadId, contact);
  await tx.record(contactLeft, { conversationId: conversation.id, seq });
  return leadId;
}

interface Input {
  agentId: string;
  newLead: Contact;
  sessionId?: string;
  triggerMessage?: string;
  marketingConsent?: boolean;
}

export async function saveCustomerLead(tx: Tx, actor: Actor, input: Input) {
  const agent = await requireAgent(tx, actor, input.agentId);
  if (actor.kind === "visitor" && !agent.capturesLeads) {
    throw new AppError(409, "lead_capture_off", "This agent isn't taking contact details.");
  }

  // A script may send a session id of its own, which names no conversation of ours.
  const conversationId = z.uuid().safeParse(input.sessionId).data;
  const conversation = conversationId && (await lockConversation(tx, conversationId));
  // After the lock, as when they send a message, or the two could deadlock.
  await countVisitorMessage(tx, actor);
  const details = { ...input.newLead, triggerMessage: input.triggerMessage };
  if (conversation && conversation.agentId !== agent.id) throw notFound("conversation");
  const leadId = conversation
    ? await leaveContact(tx, agent, requireOwn(actor, conversation), details)
    : await saveLead(tx, agent, {
        ...details,
        utm: await callersCampaign(tx, actor),
        isTrusted: actor.kind === "member",
      });
  if (leadId && input.marketingConsent) await noteConsent(tx, leadId, input.newLead);
  if (conversation) await startQualifying(tx, agent, conversation);
}
