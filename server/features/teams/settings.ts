import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";

export const teamSettings = z.object({ LIMIT_DAILY_INVITES: wholeNumber(50) });
