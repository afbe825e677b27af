import { defineFeature } from "@/server/platform/feature";
import { mailMissedRepliesJob, watchReply } from "./missed-replies";
import { emailSettings } from "./settings";

export default defineFeature({
  name: "emails",
  jobs: [mailMissedRepliesJob],
  listeners: [watchReply],
  settings: [emailSettings],
});
