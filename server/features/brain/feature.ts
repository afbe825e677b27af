import { defineFeature } from "@/server/platform/feature";
import { catchUpWithModelJob, indexingJobs } from "./index-document";
import { embedding } from "./model/embedding";
import { brainRoutes } from "./routes";
import { brainSettings } from "./settings";

export default defineFeature({
  name: "brain",
  routes: brainRoutes,
  jobs: indexingJobs,
  settings: [brainSettings],
  async onServe({ service, transact }) {
    service(embedding); // opening it starts loading the model
    await transact((tx) => tx.enqueue(catchUpWithModelJob, {}));
  },
});
