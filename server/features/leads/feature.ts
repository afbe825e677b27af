import { eq } from "drizzle-orm";
import { defineFeature } from "@/server/platform/feature";
import { leadRoutes } from "./routes";
import { leads } from "./tables";

// The calls that save and list leads also touch conversations, so that feature serves them.
export default defineFeature({
  name: "leads",
  routes: leadRoutes,
  personalData: {
    export: (db, leadId) => db.select().from(leads).where(eq(leads.id, leadId)),
    async erase(tx, leadId) {
      await tx.delete(leads).where(eq(leads.id, leadId));
    },
  },
});
