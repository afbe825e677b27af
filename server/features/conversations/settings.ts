import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";

export const conversationSettings = z.object({
  LIMIT_MESSAGE_CHARACTERS: wholeNumber(4000),
  LIMIT_VISITOR_MESSAGES_PER_MINUTE: wholeNumber(20),
  LIMIT_DAILY_FILES_PER_VISITOR: wholeNumber(20),
  LIMIT_DAILY_FILES_PER_AGENT: wholeNumber(500),
});
