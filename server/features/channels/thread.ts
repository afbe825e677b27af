// A conversation's channel, as the team sees it beside the messages.
import { and, desc, eq } from "drizzle-orm";
import { changeChat, tellOfChat } from "@/server/features/conversations/channel-chats";
import type { MessageKey } from "@/server/features/conversations/events";
import {
  findConversation,
  lockConversation,
  requireOwn,
} from "@/server/features/conversations/find-conversation";
import type { ConversationRow } from "@/server/features/conversations/tables";
import { vouchForAddress } from "@/server/features/leads/prove-address";
import { listMatches, saveLead } from "@/server/features/leads/save-lead";
import { requireLead } from "@/server/features/leads/update-lead";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import type { Platform, Tx } from "@/server/platform/platform";
import { DELIVERY_STATES, type DeliveryState } from "@/shared/contracts/channels";
import { invalidInput, notFound } from "@/shared/contracts/errors";
import { findIdentity, meet } from "./correspondent";
import { findDraft } from "./drafts";
import { findObstacle, replyBy } from "./outbound/obstacles";
import { sendJob } from "./outbound/send";
import { sends } from "./tables";

const MOST_DELIVERIES = 200;

/** A message has got as far as the worst of its parts. */
async function listDeliveries(db: Db, identityId: string) {
  const parts = await db
    .select({ seq: sends.seq, state: sends.state, cause: sends.cause })
    .from(sends)
    .where(eq(sends.identityId, identityId))
    .orderBy(desc(sends.seq))
    .limit(MOST_DELIVERIES);
  const worstLast = parts
    .map((part) => ({ ...part, state: part.state === "sending" ? "waiting" : part.state }) as const)
    .sort((a, b) => rankOf(b.state) - rankOf(a.state));
  return [...new Map(worstLast.map((part) => [part.seq, part])).values()].sort(
    (a, b) => a.seq - b.seq,
  );
}

const rankOf = (state: DeliveryState) => DELIVERY_STATES.indexOf(state);

const detailsOf = ({ contact }: ConversationRow) => ({
  name: contact?.name ?? undefined,
  email: contact?.email ?? undefined,
  phone: contact?.phone ?? undefined,
});

async function findClaimedLead(db: Db, conversation: ConversationRow) {
  const { email, phone } = detailsOf(conversation);
  const [lead] = await listMatches(db, conversation.agentId, email ? { email } : { phone });
  return lead && lead.id !== conversation.leadId
    ? { leadId: lead.id, name: lead.name ?? lead.email ?? lead.phone ?? "" }
    : null;
}

export async function readThread(platform: Platform, actor: Member, conversationId: string) {
  const { db } = platform;
  const conversation = requireOwn(actor, await findConversation(db, conversationId));
  const reached = await findIdentity(db, { conversationId });
  if (!reached) return null;
  const { identity, connection } = reached;
  const draft = await findDraft(db, identity);
  return {
    address: identity.email ?? identity.phone,
    isDrafted: connection.isDrafted,
    obstacle:
      (await findObstacle(platform, reached)) ??
      (connection.fault && `${connection.fault} Replies wait until it is mended under Channels.`),
    replyByDate: replyBy(reached),
    draft: draft ? { content: draft.content, hasCards: draft.cards.length > 0 } : null,
    preparedSeq: identity.preparedSeq,
    deliveries: await listDeliveries(db, identity.id),
    claimedLead: await findClaimedLead(db, conversation),
  };
}

export async function resend(tx: Tx, actor: Member, { conversationId, seq }: MessageKey) {
  const conversation = requireOwn(actor, await lockConversation(tx, conversationId));
  const identityId = (await findIdentity(tx, { conversationId }))?.identity.id;
  if (!identityId) throw invalidInput("A reply in the web chat needs no delivering.");
  await tx
    .update(sends)
    .set({ state: "waiting", cause: null, providerId: null, tries: 0, dueAt: tx.now })
    .where(and(eq(sends.identityId, identityId), eq(sends.seq, seq), eq(sends.state, "failed")));
  await tx.enqueue(sendJob, { identityId });
  tellOfChat(tx, conversation);
}

/** The team's word on who someone is. Naming a lead opens that client's bookings to them. */
export async function joinLead(
  tx: Tx,
  actor: Member,
  input: { conversationId: string; leadId?: string },
) {
  const conversation = requireOwn(actor, await lockConversation(tx, input.conversationId));
  const reached = await findIdentity(tx, input);
  const who = reached && (await meet(tx, reached.identity.id));
  if (!who)
    throw invalidInput("A visitor in the web chat becomes a lead by leaving their details.");
  if (!input.leadId) {
    const leadId =
      conversation.leadId ??
      (await saveLead(tx, who.agent, { ...detailsOf(conversation), isTrusted: false }));
    await changeChat(tx, conversation, { leadId });
    return { leadId };
  }
  const lead = await requireLead(tx, actor, input.leadId);
  if (lead.agentId !== conversation.agentId) throw notFound("lead");
  await vouchForAddress(tx, who.actor, lead);
  const { name = lead.name, phone = lead.phone } = detailsOf(conversation);
  const contact = { name, phone, email: who.identity.email ?? lead.email, isProved: !!lead.email };
  await changeChat(tx, conversation, { leadId: lead.id, contact });
  return { leadId: lead.id };
}
