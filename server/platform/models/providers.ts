import type { Config } from "../config/config";
import { PROVIDER_SWITCH, type ProviderName, providerSettings } from "./settings";

export const hasProvider = (config: Config, name: ProviderName) =>
  config.of(providerSettings)[PROVIDER_SWITCH[name]] !== undefined;

/** The SDK is imported on first use, so an installation without a provider never loads it. */
export async function openProvider(config: Config, name: ProviderName) {
  const settings = config.of(providerSettings);
  if (name === "gemini") {
    const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
    return createGoogleGenerativeAI({
      apiKey: settings.GEMINI_API_KEY,
      baseURL: settings.GEMINI_BASE_URL,
    });
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({
    name,
    apiKey: settings.OPENAI_API_KEY,
    baseURL: settings.OPENAI_BASE_URL ?? "",
    includeUsage: true,
  });
}

/** The HTTP status behind an error of the SDK's, which wraps it after a retry. */
export function statusOf(error: unknown): number | undefined {
  if (typeof error !== "object" || !error) return undefined;
  if ("lastError" in error) return statusOf(error.lastError);
  const status = "statusCode" in error ? Number(error.statusCode) : 0;
  return status >= 400 ? status : undefined;
}
