import { defineEvent } from "@/server/platform/platform";

/** Once for each person: later details only fill the same lead. */
export const leadCreated = defineEvent<{ leadId: string }>("lead.created");
