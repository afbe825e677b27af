import { createAgent } from "@/server/features/agents/create-agent";
import { presentAgent } from "@/server/features/agents/present-agent";
import { addDocument } from "@/server/features/brain/save-document";
import { defineFeature } from "@/server/platform/feature";
import { imageRoute } from "@/server/platform/files/images";
import { alias, route } from "@/server/platform/http/route";
import { createAgentContract } from "@/shared/contracts/agents";
import { createAgentFromPageContract } from "@/shared/contracts/capture";
import { fetchLogoContract, uploadLogoContract } from "@/shared/contracts/files";
import { createAgentFromPage } from "./agent-from-page";
import { setLogo } from "./logo";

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
  routes: [
    createAgentRoute,
    alias("milvus/createNewAgent", createAgentRoute),
    route(createAgentFromPageContract, (call) => createAgentFromPage(call, call.actor, call.input)),
    route(uploadLogoContract, (call) =>
      setLogo(call, call.actor, call.input.agentId, call.input.file),
    ),
    route(fetchLogoContract, (call) =>
      setLogo(call, call.actor, call.input.agentId, call.input.imageUrl),
    ),
  ],
  rawRoutes: [imageRoute],
});
