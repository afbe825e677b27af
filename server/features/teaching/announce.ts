import type { AgentRow } from "@/server/features/agents/tables";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";

/** Has the team's open screens show a change. */
export const announce = (tx: Tx, { id, teamId }: Pick<AgentRow, "id" | "teamId">) =>
  tx.tell(rooms.team(teamId), "teachingUpdated", { agentId: id });
