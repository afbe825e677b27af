import type { Screen } from "@/dashboard/screen";
import { CHANNEL_SIGN_IN_PATH, CHANNELS_PATH } from "@/shared/paths/admin";

export default [
  {
    path: CHANNELS_PATH,
    access: { needs: "admin", title: "Channels" },
    load: () => import("./channels-screen"),
  },
  { path: CHANNEL_SIGN_IN_PATH, isTeamWide: true, load: () => import("./signed-in-screen") },
] satisfies Screen[];
