import type { Screen } from "@/dashboard/screen";

export default [
  { path: "/admin/extension", isTeamWide: true, load: () => import("./extension-screen") },
  { path: "/admin/operator/go-live", isTeamWide: true, load: () => import("./go-live-screen") },
] satisfies Screen[];
