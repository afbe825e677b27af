import type { Screen } from "@/dashboard/screen";
import { CHAT_LOGS_PATH } from "@/shared/admin-paths";

export default [
  { path: CHAT_LOGS_PATH, load: () => import("./chat-logs-screen") },
  { path: "/admin/crm/leads", load: () => import("./leads-screen") },
] satisfies Screen[];
