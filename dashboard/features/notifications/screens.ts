import type { Screen } from "@/dashboard/screen";
import { NOTIFICATIONS_PATH } from "@/shared/admin-paths";

export default [
  { path: NOTIFICATIONS_PATH, isTeamWide: true, load: () => import("./notifications-screen") },
] satisfies Screen[];
