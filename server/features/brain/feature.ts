import { defineFeature } from "@/server/platform/feature";
import { catchUpAfterRecovery, catchUpWithModelJob, indexingJobs } from "./index-document";
import { embedding } from "./model/embedding";
import { brainRoutes } from "./routes";
import { brainSettings, embeddingSettings } from "./settings";

export default defineFeature({
  name: "brain",
  routes: brainRoutes,
  jobs: indexingJobs,
  listeners: [catchUpAfterRecovery],
  settings: [brainSettings, embeddingSettings],
  async onServe({ service, transact }) {
    service(embedding); // opening it starts loading the model
    await transact((tx) => tx.enqueue(catchUpWithModelJob, {}));
  },
});
