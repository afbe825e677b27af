import { createAgent } from "@/server/features/agents/create-agent";
import { presentAgent } from "@/server/features/agents/present-agent";
import { addDocument } from "@/server/features/brain/save-document";
import { defineFeature } from "@/server/platform/feature";
import { alias, route } from "@/server/platform/http/route";
import { createAgentContract } from "@/shared/contracts/agents";

const createAgentRoute = route(createAgentContract, ({ transact, actor, input }) =>
  transact(async (tx) => {
    const { name, personalityType, themeColors, additionalDetails } = input;
    const agent = await createAgent(tx, actor, {
      name,
      personality: personalityType?.name,
      themeColors,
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
);

export default defineFeature({
  name: "onboarding",
  routes: [createAgentRoute, alias("milvus/createNewAgent", createAgentRoute)],
});
