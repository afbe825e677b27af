import { defineFeature } from "@/server/platform/feature";
import { mailChangeJob, remindJob, watchBookings } from "./booking-mails";
import { mailMissedRepliesJob, watchReply } from "./missed-replies";
import { remindOfEventJob, watchOrders } from "./order-mails";
import { emailRoutes } from "./routes";
import { emailSettings } from "./settings";

export default defineFeature({
  name: "emails",
  routes: emailRoutes,
  jobs: [mailMissedRepliesJob, mailChangeJob, remindJob, remindOfEventJob],
  listeners: [watchReply, watchBookings, watchOrders],
  settings: [emailSettings],
});
