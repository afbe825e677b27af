import { addDocument } from "@/server/features/brain/save-document";
import { languageOfPage } from "@/server/features/language/languages";
import { reading, route } from "@/server/platform/calls/route";
import { transactGivingWay } from "@/server/platform/database/give-way";
import {
  agentDetailsContract,
  createAgentContract,
  createAgentFromPageContract,
  deleteAgentContract,
  listAgentsContract,
  startVisitContract,
} from "@/shared/contracts/agents/agents";
import { notFound } from "@/shared/contracts/errors";
import { createAgentFromPage } from "./calls/create-from-page";
import { deleteAgent } from "./calls/delete-agent";
import { createAgent } from "./create-agent";
import { findAgentByIdOrUsername } from "./find-agent";
import { listAgents } from "./list-agents";
import { presentAgent } from "./present-agent";
import { startVisit } from "./start-visit";

export const agentRoutes = [
  route(createAgentContract, ({ transact, actor, input }) =>
    transact(async (tx) => {
      const { name, personalityType, themeColors, timezone, additionalDetails } = input;
      const agent = await createAgent(tx, actor, {
        name,
        personality: personalityType?.name,
        themeColors,
        timezone,
        language: languageOfPage(additionalDetails ?? ""),
      });
      if (additionalDetails?.trim()) {
        await addDocument(tx, actor, {
          agentId: agent.id,
          documentTitle: `About ${name}`,
          textContent: additionalDetails,
        });
      }
      return presentAgent(agent);
    }),
  ),

  route(createAgentFromPageContract, (call) => createAgentFromPage(call, call.actor, call.input)),

  route(deleteAgentContract, async ({ transact, actor, input }) => {
    await transactGivingWay({ transact }, (tx) => deleteAgent(tx, actor, input.agentId));
    return "Agent deleted successfully";
  }),

  route(agentDetailsContract, async ({ db, input }) => {
    const agent = await findAgentByIdOrUsername(db, input.inputParam);
    if (!agent) throw notFound("agent");
    return presentAgent(agent);
  }),

  route(listAgentsContract, reading(listAgents)),

  route(startVisitContract, ({ transact, ip, input }) =>
    transact((tx) => startVisit(tx, ip, input)),
  ),
];
