import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";

export const brainSettings = z.object({
  MODEL_DIR: z.string().optional(),
  MODEL_SOURCE: z.enum(["hub", "npm", "none"], "must be hub, npm or none").default("hub"),
  SEARCH_CACHE_PASSAGES: wholeNumber(100_000),
});
