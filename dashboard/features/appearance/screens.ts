import type { Screen } from "@/dashboard/screen";
import { APPEARANCE_PATH } from "@/shared/admin-paths";

export default [
  { path: APPEARANCE_PATH, load: () => import("./appearance-screen") },
] satisfies Screen[];
