import { z } from "zod";
import { httpUrl } from "../config/settings";

/** The operator chooses these addresses, so they may be private: Ollama's is. */
export const providerSettings = z.object({
  GEMINI_API_KEY: z.string().optional(),
  GEMINI_BASE_URL: httpUrl.default("https://generativelanguage.googleapis.com/v1beta"),
  OPENAI_BASE_URL: httpUrl.optional(),
  OPENAI_API_KEY: z.string().optional(),
});

export type ProviderName = "gemini" | "openai";

/** The setting that turns each provider on. */
export const PROVIDER_SWITCH = { gemini: "GEMINI_API_KEY", openai: "OPENAI_BASE_URL" } as const;
