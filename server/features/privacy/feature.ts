import { defineFeature } from "@/server/platform/feature";
import { teamExportRoute } from "./export-team";
import { forgetOldChatsJob } from "./retention";
import { privacyRoutes } from "./routes";

export default defineFeature({
  name: "privacy",
  routes: privacyRoutes,
  rawRoutes: [teamExportRoute],
  jobs: [forgetOldChatsJob],
});
