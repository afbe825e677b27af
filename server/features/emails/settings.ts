import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";

export const emailSettings = z.object({
  LIMIT_DAILY_MAILS_TO_UNPROVED_ADDRESS: wholeNumber(10),
  LIMIT_DAILY_MAILS_PER_TEAM: wholeNumber(200),
  LIMIT_TEST_MAILS_PER_HOUR: wholeNumber(20),
});
