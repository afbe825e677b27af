import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";

export const notificationSettings = z.object({
  LIMIT_DAILY_NOTIFICATION_MAILS: wholeNumber(50),
});
