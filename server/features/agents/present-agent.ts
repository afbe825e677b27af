import type { z } from "zod";
import type { agentSchema } from "@/shared/contracts/agents";
import type { AgentRow } from "./tables";

export const presentAgent = (agent: AgentRow): z.input<typeof agentSchema> => ({
  ...agent,
  agentId: agent.id,
  clientId: agent.teamId,
  isEnabled: agent.capturesLeads,
  personalityType: { name: agent.personality },
  createdDate: agent.createdAt,
});
