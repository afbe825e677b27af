import { z } from "zod";
import { wholeNumber } from "@/server/platform/config/settings";
import { PROVIDER_SWITCH, providerSettings } from "@/server/platform/models/settings";

const hostedModel = z
  .string()
  .regex(/^(gemini|openai):\S+$/, "must be gemini:MODEL or openai:MODEL")
  .transform((name) => ({
    name,
    provider: name.startsWith("gemini:") ? ("gemini" as const) : ("openai" as const),
    modelId: name.slice(name.indexOf(":") + 1),
  }));
export type HostedModel = z.output<typeof hostedModel>;

export const brainSettings = z.object({
  MODEL_DIR: z.string().optional(),
  MODEL_SOURCE: z.enum(["hub", "npm", "none"], "must be hub, npm or none").default("hub"),
  SEARCH_CACHE_PASSAGES: wholeNumber(100_000),
});

export const embeddingSettings = providerSettings
  .extend({ EMBEDDING_MODEL: hostedModel.optional() })
  .refine((all) => !all.EMBEDDING_MODEL || all[PROVIDER_SWITCH[all.EMBEDDING_MODEL.provider]], {
    path: ["EMBEDDING_MODEL"],
    error: "gemini: needs GEMINI_API_KEY, and openai: needs OPENAI_BASE_URL",
    when: ({ issues }) => issues.length === 0,
  });
