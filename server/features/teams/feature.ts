import { defineFeature } from "@/server/platform/feature";
import { teamRoutes } from "./routes";
import { teamSettings } from "./settings";

export default defineFeature({ name: "teams", routes: teamRoutes, settings: [teamSettings] });
