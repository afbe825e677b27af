import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";

export const sourceSettings = z.object({
  LIMIT_UNPACKED_MB: wholeNumber(250),
});
