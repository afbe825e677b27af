import { eq } from "drizzle-orm";
import { assertRoomInPlan } from "@/server/features/plans/check-plan";
import type { Member } from "@/server/platform/actor";
import { onlyRow } from "@/server/platform/database/database";
import { assertRole } from "@/server/platform/http/access";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { type AgentRow, agents } from "./tables";
import type { AgentChanges } from "./update-agent";
import { lockUsername, usernamesFor } from "./username";

type NewAgent = Pick<AgentRow, "name"> & AgentChanges;

export async function createAgent(tx: Tx, { teamId, role }: Member, fields: NewAgent) {
  assertRole(role, "admin");
  await assertRoomInPlan(tx, teamId, "agents", () => tx.$count(agents, eq(agents.teamId, teamId)));

  const usernames = usernamesFor(fields.name);
  while (true) {
    const username = usernames.next().value;
    if (await lockUsername(tx, username)) continue;
    const rows = await tx
      .insert(agents)
      .values({ ...fields, teamId, username, createdAt: tx.now })
      .returning();
    const agent = onlyRow(rows);
    tx.tell(rooms.team(teamId), "agentsUpdated", { agentId: agent.id });
    return agent;
  }
}
