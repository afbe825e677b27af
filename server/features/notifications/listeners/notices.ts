import { teamNotice } from "@/server/features/agents/events";
import { listenTo } from "@/server/platform/jobs/job";
import { notifyTeam } from "../notify-team";

export default [
  listenTo(teamNotice, {
    name: "notifications.team-notice",
    lane: "quick",
    run: ({ transact }, { key, ...notice }) =>
      transact((tx) => notifyTeam(tx, { ...notice, subject: key, version: 1 })),
  }),
];
