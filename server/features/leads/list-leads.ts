import { and, eq } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { newestFirst, type PageRequest } from "@/server/platform/database/paging";
import { leads } from "./tables";

export async function listLeads(db: Db, actor: Member, input: PageRequest & { agentId: string }) {
  const agent = await requireAgent(db, actor, input.agentId);
  const page = newestFirst(leads.createdAt, leads.id, input);
  const rows = await db
    .select()
    .from(leads)
    .where(and(eq(leads.agentId, agent.id), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  return page.toPage(rows, (lead) => [lead.createdAt, lead.id]);
}
