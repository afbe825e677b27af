// Someone on a channel, with all that working for them takes.
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { issueInnerVisit } from "@/server/features/accounts/tokens";
import { type AgentRow, agents } from "@/server/features/agents/tables";
import { changeChat, startChannelChat } from "@/server/features/conversations/channel-chats";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { type ConversationRow, conversations } from "@/server/features/conversations/tables";
import { vouchForAddress } from "@/server/features/leads/prove-address";
import { listMatches, saveLead } from "@/server/features/leads/save-lead";
import type { Visitor } from "@/server/platform/actor";
import { type Db, onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import type { Channel, Person } from "./channel";
import { channelOf } from "./registry";
import { type ConnectionRow, connections, identities, type IdentityRow } from "./tables";

export interface Reached {
  identity: IdentityRow;
  connection: ConnectionRow;
  channel: Channel;
  agent: AgentRow;
}

export interface Correspondent extends Reached {
  conversation: ConversationRow;
  /** They book as any visitor does, and reach only what that visitor may. */
  actor: Visitor;
}

export async function findIdentity(
  db: Db,
  key: { identityId: string } | { conversationId: string },
) {
  const [found] = await db
    .select({ identity: identities, connection: connections, agent: agents })
    .from(identities)
    .innerJoin(connections, eq(connections.id, identities.connectionId))
    .innerJoin(agents, eq(agents.id, connections.agentId))
    .where(
      "identityId" in key
        ? eq(identities.id, key.identityId)
        : eq(identities.conversationId, key.conversationId),
    );
  return found && { ...found, channel: channelOf(found.connection) };
}

export async function saveIdentity(
  tx: Tx,
  connectionId: string,
  { address, email, phone }: Person,
) {
  const rows = await tx
    .insert(identities)
    .values({ connectionId, address, email, phone })
    .onConflictDoUpdate({
      target: [identities.connectionId, identities.address],
      set: { address, email, phone },
    })
    .returning();
  return onlyRow(rows);
}

export const changeIdentity = (db: Db, { id }: IdentityRow, changes: Partial<IdentityRow>) =>
  db.update(identities).set(changes).where(eq(identities.id, id));

/** Their latest web chat, if its browser proved this address too. Any other may be a stranger's. */
async function findProvedChat(tx: Tx, agentId: string, email: string) {
  const [chat] = await tx
    .select()
    .from(conversations)
    .where(
      and(
        eq(conversations.agentId, agentId),
        isNull(conversations.channel),
        sql`${conversations.contact} @> ${JSON.stringify({ email, isProved: true })}::text::jsonb`,
      ),
    )
    .orderBy(desc(conversations.lastMessageAt))
    .limit(1)
    .for("no key update");
  return chat;
}

type Introduction = Pick<Person, "name"> & { isUnproved?: boolean; firstWords?: string };

async function openChat(tx: Tx, reached: Reached, { name, isUnproved, firstWords }: Introduction) {
  const { agent, channel, identity } = reached;
  const { email, phone } = identity;
  const proved = email && !isUnproved && (await findProvedChat(tx, agent.id, email));
  if (proved) return changeChat(tx, proved, { channel: channel.title });

  const contact = { name: name ?? null, email, phone, isProved: !!email && !isUnproved };
  const conversation = await startChannelChat(tx, agent, { channel: channel.title, contact });
  if (!phone || channel.isShared || !agent.capturesLeads) return conversation;
  const details = { name, phone, triggerMessage: firstWords, isTrusted: false, chat: conversation };
  return changeChat(tx, conversation, { leadId: await saveLead(tx, agent, details) });
}

/**
 * Replies go only to the address itself, so its client's records may be spoken of. A forger reads
 * none of it, and can change nothing: an unproved message picks no choice.
 */
async function joinByAddress(
  tx: Tx,
  { identity: { email }, agent, conversation, actor }: Correspondent,
) {
  const [lead] = email ? await listMatches(tx, agent.id, { email }) : [];
  if (!lead) return conversation;
  await vouchForAddress(tx, actor, lead);
  return conversation.leadId ? conversation : changeChat(tx, conversation, { leadId: lead.id });
}

/** The name on a chat that an unproved message began may be a forger's, and would go on their bookings. */
function believe(
  tx: Tx,
  conversation: ConversationRow,
  { email }: IdentityRow,
  { name, isUnproved }: Introduction,
) {
  const { contact } = conversation;
  if (isUnproved !== false || !contact || contact.isProved || contact.email !== email)
    return conversation;
  return changeChat(tx, conversation, {
    contact: { ...contact, name: name ?? null, isProved: true },
  });
}

/** Locks their conversation, and starts it if there is none. Nothing if they have been erased. */
export async function meet(tx: Tx, identityId: string, introduction: Introduction = {}) {
  const [known] = await tx.select().from(identities).where(eq(identities.id, identityId));
  // The conversation comes first wherever both are locked.
  if (known?.conversationId) await lockConversation(tx, known.conversationId);
  await tx.select().from(identities).where(eq(identities.id, identityId)).for("no key update");
  const reached = await findIdentity(tx, { identityId });
  if (!reached) return undefined;

  const { conversationId, tokenId: knownTokenId, preparedSeq } = reached.identity;
  const conversation = conversationId
    ? await lockConversation(tx, conversationId)
    : await openChat(tx, reached, introduction);
  if (!conversation) return undefined;
  const { visitorId, agentId } = conversation;
  const tokenId = knownTokenId ?? (await issueInnerVisit(tx, conversation));
  const changes = {
    conversationId: conversation.id,
    tokenId,
    // What a web chat held before has been read there.
    preparedSeq: conversationId ? preparedSeq : conversation.lastSeq,
  };
  if (!conversationId || !knownTokenId) await changeIdentity(tx, reached.identity, changes);
  const met: Correspondent = {
    ...reached,
    identity: { ...reached.identity, ...changes },
    conversation: await believe(tx, conversation, reached.identity, introduction),
    actor: { kind: "visitor", tokenId, visitorId, agentId },
  };
  return { ...met, conversation: await joinByAddress(tx, met) };
}
