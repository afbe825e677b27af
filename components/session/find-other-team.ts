import type { Client } from "@/shared/client/client";
import { teamDetailsContract } from "@/shared/contracts/teams";

/** The id of the team, other than the active one, that has this id or this agent. */
export async function findOtherTeam(
  client: Client,
  { teamId, agentId }: { teamId?: string; agentId: string | null },
) {
  const { otherTeams } = await client.call(teamDetailsContract, {});
  return otherTeams.find(
    (team) => team.teamId === teamId || team.agents.some((agent) => agent.agentId === agentId),
  )?.teamId;
}
