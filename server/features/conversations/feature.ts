import { defineFeature } from "@/server/platform/feature";
import { attachmentRoutes } from "./attachments/routes";
import { attachmentRoute } from "./attachments/serve";
import { removeLooseFilesJob } from "./attachments/store";
import { inboxRoutes } from "./inbox/routes";
import { conversationData } from "./personal-data";
import { conversationRoutes } from "./routes";
import { conversationSettings } from "./settings";

export default defineFeature({
  name: "conversations",
  routes: [...conversationRoutes, ...inboxRoutes, ...attachmentRoutes],
  rawRoutes: [attachmentRoute],
  jobs: [removeLooseFilesJob],
  settings: [conversationSettings],
  personalData: [conversationData],
});
