import { eq } from "drizzle-orm";
import type { Member } from "@/server/platform/actor";
import { onlyRow } from "@/server/platform/database/database";
import { assertRole } from "@/server/platform/http/access";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { requireAgent } from "./find-agent";
import { type AgentRow, agents } from "./tables";

export type AgentChanges = Partial<Omit<AgentRow, "id" | "teamId" | "username" | "createdAt">>;

/** Changes an agent's settings, and has open screens show them. */
export async function updateAgent(tx: Tx, actor: Member, agentId: string, changes: AgentChanges) {
  assertRole(actor.role, "admin");
  const agent = await requireAgent(tx, actor, agentId);
  if (Object.values<unknown>(changes).every((value) => value === undefined)) return agent;
  tx.tell(rooms.team(actor.teamId), "agentsUpdated", { agentId });
  return onlyRow(await tx.update(agents).set(changes).where(eq(agents.id, agentId)).returning());
}
