import { defineFeature } from "@/server/platform/feature";
import type { Listener } from "@/server/platform/jobs/job";
import { notificationRoutes } from "./routes";

export default defineFeature({
  name: "notifications",
  routes: notificationRoutes,
  listeners: Object.values(
    import.meta.glob<Listener[]>("./listeners/*.ts", { eager: true, import: "default" }),
  ).flat(),
});
