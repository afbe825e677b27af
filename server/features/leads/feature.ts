import { eq } from "drizzle-orm";
import { defineFeature } from "@/server/platform/feature";
import { leads } from "./tables";

// The lead calls also touch conversations, so that feature serves them.
export default defineFeature({
  name: "leads",
  personalData: {
    export: (db, leadId) => db.select().from(leads).where(eq(leads.id, leadId)),
    async erase(tx, leadId) {
      await tx.delete(leads).where(eq(leads.id, leadId));
    },
  },
});
