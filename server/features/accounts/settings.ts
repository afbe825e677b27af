import { z } from "zod";
import { commaList, httpUrl, wholeNumber } from "@/server/platform/config/settings";

export const accountSettings = z.object({
  SIGNUPS: z.enum(["open", "invite"], "must be open or invite").optional(),
  EXTENSION_REDIRECTS: commaList(httpUrl),
  LIMIT_SIGN_IN_MAILS_PER_IP: wholeNumber(10),
  LIMIT_SIGN_IN_MAILS_PER_ADDRESS: wholeNumber(3),
});
