import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";

export const assistantSettings = z.object({
  LIMIT_ASSISTANT_HOLDS: wholeNumber(5),
  LIMIT_DAILY_UNCONFIRMED_HOLDS: wholeNumber(30),
  LIMIT_DAILY_HOLDS_PER_MAILBOX: wholeNumber(5),
});
