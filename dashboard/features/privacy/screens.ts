import type { Screen } from "@/dashboard/screen";

export default [
  { path: "/admin/account/privacy", isTeamWide: true, load: () => import("./privacy-screen") },
] satisfies Screen[];
