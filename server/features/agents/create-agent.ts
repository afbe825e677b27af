import { eq } from "drizzle-orm";
import { assertRoomInPlan } from "@/server/features/plans/check-plan";
import type { Member } from "@/server/platform/actor";
import { assertRole } from "@/server/platform/http/access";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { type AgentRow, agents } from "./tables";
import type { AgentChanges } from "./update-agent";
import { usernamesFor } from "./username";

type NewAgent = Pick<AgentRow, "name"> & AgentChanges;

export async function createAgent(tx: Tx, { teamId, role }: Member, fields: NewAgent) {
  assertRole(role, "admin");
  await assertRoomInPlan(tx, teamId, "agents", () => tx.$count(agents, eq(agents.teamId, teamId)));

  const usernames = usernamesFor(fields.name);
  while (true) {
    const [agent] = await tx
      .insert(agents)
      .values({ ...fields, teamId, username: usernames.next().value, createdAt: tx.now })
      .onConflictDoNothing({ target: agents.username })
      .returning();
    if (!agent) continue;
    tx.tell(rooms.team(teamId), "agentsUpdated", { agentId: agent.id });
    return agent;
  }
}
