import { defineFeature } from "@/server/platform/feature";
import { publicChatPage } from "./public-page";
import { agentRoutes } from "./routes";
import { agentSettings } from "./settings";

export default defineFeature({
  name: "agents",
  routes: agentRoutes,
  pages: [publicChatPage],
  settings: [agentSettings],
});
