import { defineFeature } from "@/server/platform/feature";
import { providerSettings } from "@/server/platform/models/settings";
import { answerJob } from "./answer-message";
import { answeringRoutes } from "./routes";
import { answeringSettings } from "./settings";

export default defineFeature({
  name: "answering",
  routes: answeringRoutes,
  jobs: [answerJob],
  settings: [providerSettings, answeringSettings],
});
