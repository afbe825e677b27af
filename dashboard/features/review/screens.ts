import type { Screen } from "@/dashboard/screen";
import { REVIEW_PATH } from "@/shared/paths/admin";

export default [
  {
    path: REVIEW_PATH,
    access: { needs: "admin", title: "Review" },
    load: () => import("./review-screen"),
  },
] satisfies Screen[];
