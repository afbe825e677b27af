import type { Screen } from "@/dashboard/screen";

export default [
  {
    path: "/admin/crm/channels",
    access: { needs: "admin", title: "Channels" },
    load: () => import("./channels-screen"),
  },
] satisfies Screen[];
