// What a channel does to the conversations that it carries.
import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { AgentRow } from "@/server/features/agents/tables";
import { leads } from "@/server/features/leads/tables";
import { onlyRow } from "@/server/platform/database/database";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { type ConversationRow, conversations } from "./tables";

export async function startChannelChat(
  tx: Tx,
  { id: agentId, teamId }: AgentRow,
  fields: Pick<ConversationRow, "channel" | "contact">,
) {
  const ids = { id: randomUUID(), visitorId: randomUUID(), agentId, teamId };
  const values = { ...ids, ...fields, lastMessageAt: tx.now, createdAt: tx.now };
  return onlyRow(await tx.insert(conversations).values(values).returning());
}

export const tellOfChat = (tx: Tx, { id, teamId, agentId }: ConversationRow) =>
  tx.tell(rooms.team(teamId), "chatChanged", { agentId, conversationId: id });

export async function changeChat(
  tx: Tx,
  conversation: ConversationRow,
  changes: Partial<Pick<ConversationRow, "channel" | "contact" | "leadId" | "state">>,
) {
  await tx.update(conversations).set(changes).where(eq(conversations.id, conversation.id));
  tellOfChat(tx, conversation);
  return { ...conversation, ...changes };
}

/**
 * Whether a booking or an order makes its chat that lead's. Someone on a channel is a person of
 * their own, and typing the address of a client who was known before does not make them that one.
 */
export async function mayJoinLead(
  tx: Tx,
  conversation: ConversationRow,
  { leadId, isProved, createdAt }: { leadId: string | null; isProved: boolean; createdAt: Date },
) {
  if (!leadId || conversation.leadId) return false;
  if (!conversation.channel || isProved) return true;
  const [lead] = await tx.select().from(leads).where(eq(leads.id, leadId));
  return !!lead && lead.createdAt >= createdAt;
}
