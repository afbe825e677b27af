import { defineFeature } from "@/server/platform/feature";
import { accountRoutes } from "./routes";
import { accountSettings } from "./settings";
import { forgetExpiredJob } from "./tokens";

export default defineFeature({
  name: "accounts",
  routes: accountRoutes,
  pages: ["/admin", "/admin/*"].map((url) => ({ url, render: async () => ({ entry: "admin" }) })),
  jobs: [forgetExpiredJob],
  settings: [accountSettings],
});
