import { defineFeature } from "@/server/platform/feature";
import { conversationData } from "./personal-data";
import { conversationRoutes } from "./routes";
import { conversationSettings } from "./settings";

export default defineFeature({
  name: "conversations",
  routes: conversationRoutes,
  settings: [conversationSettings],
  personalData: conversationData,
});
