import { defineFeature } from "@/server/platform/feature";
import { deliverJob, forgetOldDeliveriesJob } from "./deliver";
import { webhookListeners } from "./listeners";
import { webhookRoutes } from "./routes";

export default defineFeature({
  name: "webhooks",
  routes: webhookRoutes,
  jobs: [deliverJob, forgetOldDeliveriesJob],
  listeners: webhookListeners,
});
