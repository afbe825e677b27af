import { and, eq } from "drizzle-orm";
import { assertOwnTeam, type Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { newestFirst, type PageRequest } from "@/server/platform/database/paging";
import { presentAgent } from "./present-agent";
import { agents } from "./tables";

export async function listAgents(db: Db, actor: Member, input: PageRequest & { teamId?: string }) {
  assertOwnTeam(actor, input.teamId);
  const page = newestFirst(agents.createdAt, agents.id, input);
  const rows = await db
    .select()
    .from(agents)
    .where(and(eq(agents.teamId, actor.teamId), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  return page.toPage(rows.map(presentAgent), (agent) => [agent.createdDate, agent.agentId]);
}
