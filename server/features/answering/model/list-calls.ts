import { and, eq } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { newestFirst, type PageRequest } from "@/server/platform/database/paging";
import { modelCalls } from "../tables";

export async function listModelCalls(
  db: Db,
  actor: Member,
  input: PageRequest & { agentId: string },
) {
  await requireAgent(db, actor, input.agentId);
  const page = newestFirst(modelCalls.createdAt, modelCalls.id, input);
  const calls = await db
    .select()
    .from(modelCalls)
    .where(and(eq(modelCalls.agentId, input.agentId), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  return page.toPage(
    calls.map((call) => ({ ...call, callId: call.id, createdDate: call.createdAt })),
    (call) => [call.createdAt, call.id],
  );
}
