import { defineFeature } from "@/server/platform/feature";
import { oauthAppSettings } from "./oauth-apps";
import { openIdRoutes } from "./openid/routes";
import { accountRoutes } from "./routes";
import { accountSettings } from "./settings";
import { forgetExpiredJob } from "./tokens";

export default defineFeature({
  name: "accounts",
  routes: [...accountRoutes, ...openIdRoutes],
  pages: ["/admin", "/admin/*"].map((url) => ({ url, render: async () => ({ entry: "admin" }) })),
  jobs: [forgetExpiredJob],
  settings: [accountSettings, oauthAppSettings],
});
