import { defineFeature } from "@/server/platform/feature";
import { outboundSettings } from "@/server/platform/outbound/settings";
import { sourceRoutes } from "./routes";
import { sourceSettings } from "./settings";

export default defineFeature({
  name: "sources",
  routes: sourceRoutes,
  settings: [outboundSettings, sourceSettings],
});
