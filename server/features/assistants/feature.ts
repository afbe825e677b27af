import { defineFeature } from "@/server/platform/feature";
import { lapseHoldJob } from "./hold-for-person";
import { llmsRoutes } from "./llms-txt";
import { mcpRoutes, noStreamPage } from "./routes";
import { assistantSettings } from "./settings";

export default defineFeature({
  name: "assistants",
  rawRoutes: [...mcpRoutes, ...llmsRoutes],
  pages: [noStreamPage],
  jobs: [lapseHoldJob],
  settings: [assistantSettings],
});
