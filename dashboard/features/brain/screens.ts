import type { Screen } from "@/dashboard/screen";
import { BRAIN_PATH } from "@/shared/admin-paths";

export default [{ path: BRAIN_PATH, load: () => import("./brain-screen") }] satisfies Screen[];
