import { inboxAddresses } from "@/server/features/emails/mail-visitor";
import { otherConnections } from "@/server/features/teams/connections";
import { answerTo, defineFeature } from "@/server/platform/feature";
import { tellOfRestore } from "./after-restore";
import { listInboxAddresses, listTeamsConnections } from "./connections";
import { draftJob } from "./drafts";
import { takeArrivalsJob } from "./inbound/take-arrivals";
import { listeners } from "./listen";
import { lateReceiptJob } from "./outbound/receipts";
import { sendJob, sendWhatWasSaid } from "./outbound/send";
import { channelData } from "./personal-data";
import { channels } from "./registry";
import { remindJob } from "./reminders";
import { resumeConnection } from "./resume";
import { channelRoutes } from "./routes";
import { upkeepJob } from "./upkeep";
import { channelHandshake, channelWebhook } from "./webhooks";

export default defineFeature({
  name: "channels",
  routes: channelRoutes,
  webhooks: [channelWebhook],
  rawRoutes: [channelHandshake],
  jobs: [takeArrivalsJob, sendJob, draftJob, lateReceiptJob, remindJob, upkeepJob],
  listeners: [sendWhatWasSaid],
  answerers: [
    answerTo(inboxAddresses, listInboxAddresses),
    answerTo(otherConnections, listTeamsConnections),
  ],
  settings: channels.flatMap(({ operatorSettings }) => operatorSettings ?? []),
  personalData: [channelData],
  async onServe(platform) {
    platform.service(listeners).review();
    await platform.transact(tellOfRestore);
    // On PostgreSQL, a job that a crash cut off is otherwise tried again only when it expires.
    await platform.transact((tx) => resumeConnection(tx));
  },
});
