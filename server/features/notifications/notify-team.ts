import { sql } from "drizzle-orm";
import { listMembers } from "@/server/features/accounts/members";
import { findAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import type { Tx } from "@/server/platform/platform";
import { deliver } from "./deliver";
import { type NotificationRow, notifications } from "./tables";

type News = Pick<NotificationRow, "subject" | "version" | "type" | "title" | "message"> &
  Partial<Pick<NotificationRow, "conversationId" | "leadId">> & { agentId: string };

/** Gives one member a notification, or renews the one on the same subject. */
export async function notifyMember(
  tx: Tx,
  agent: AgentRow,
  accountId: string,
  news: News,
  unread = true,
) {
  const fields = { ...news, unread, createdAt: tx.now };
  const [stored] = await tx
    .insert(notifications)
    .values({ ...fields, accountId, teamId: agent.teamId })
    .onConflictDoUpdate({
      target: [notifications.accountId, notifications.agentId, notifications.subject],
      set: fields,
      setWhere: sql`${notifications.version} < excluded.version`,
    })
    .returning();
  if (stored) await deliver(tx, stored, agent.name);
}

export async function notifyTeam(tx: Tx, news: News, hasRead = (_accountId: string) => false) {
  const agent = await findAgent(tx, news.agentId);
  if (!agent) return;
  for (const { accountId } of await listMembers(tx, agent.teamId))
    await notifyMember(tx, agent, accountId, news, !hasRead(accountId));
}
