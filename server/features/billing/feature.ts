import { defineFeature } from "@/server/platform/feature";
import { deleteCustomerJob } from "./end-subscription";
import { billingRoutes } from "./routes";
import { billingSettings } from "./settings";
import { billingWebhook, sweepJob, syncJob } from "./sync-subscription";
import { endTrialsJob } from "./trials";
import { noteUsageJob } from "./usage";

export default defineFeature({
  name: "billing",
  routes: billingRoutes,
  webhooks: [billingWebhook],
  jobs: [syncJob, sweepJob, endTrialsJob, deleteCustomerJob, noteUsageJob],
  settings: [billingSettings],
});
