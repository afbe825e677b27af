import { storableText } from "@/server/platform/http/storable";
import type { PageRoute } from "@/server/platform/http/pages";
import { agentSchema } from "@/shared/contracts/agents";
import { findAgentByIdOrUsername } from "./find-agent";
import { presentAgent } from "./present-agent";

export const publicChatPage: PageRoute = {
  url: "/:username",
  async render({ db }, { username = "" }) {
    const agent = await findAgentByIdOrUsername(db, storableText(username));
    if (!agent) return { entry: "visitor", status: 404 };
    return {
      entry: "visitor",
      title: `${agent.name} | AI Agent`,
      data: { page: "chat", agent: agentSchema.parse(presentAgent(agent)) },
    };
  },
};
