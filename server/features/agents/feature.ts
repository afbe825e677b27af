import { defineFeature } from "@/server/platform/feature";
import { appearanceRoutes } from "./appearance-routes";
import { greetingRoutes } from "./greeting-routes";
import { agentRoutes } from "./routes";
import { agentSettings } from "./settings";

export default defineFeature({
  name: "agents",
  routes: [...agentRoutes, ...appearanceRoutes, ...greetingRoutes],
  settings: [agentSettings],
});
