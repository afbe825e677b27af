import { defineFeature } from "@/server/platform/feature";
import { chatPages } from "./chat-pages";
import { filterPage } from "./filter-page";
import { askRoute, publishingRoutes } from "./routes";
import { publishingSettings } from "./settings";
import { widgetRoute } from "./widget";

export default defineFeature({
  name: "publishing",
  routes: publishingRoutes,
  pages: chatPages,
  filterPage,
  rawRoutes: [widgetRoute, askRoute],
  settings: [publishingSettings],
});
