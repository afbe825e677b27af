import { KEYS_PATH } from "@/shared/paths/admin";
import type { Screen } from "@/dashboard/screen";

export default [
  { path: KEYS_PATH, isTeamWide: true, load: () => import("./keys-screen") },
] satisfies Screen[];
