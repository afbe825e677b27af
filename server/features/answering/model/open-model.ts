import { z } from "zod";
import type { Config } from "@/server/platform/config/config";
import { openProvider } from "@/server/platform/models/providers";
import { providerSettings } from "@/server/platform/models/settings";
import type { Model } from "./catalogue";
import { Setback } from "./setback";

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

/** A server with one model, as Ollama often is, needs no `OPENAI_MODEL`. Among several we never guess. */
async function findOnlyModel(config: Config, signal: AbortSignal) {
  const { OPENAI_BASE_URL = "", OPENAI_API_KEY } = config.of(providerSettings);
  const response = await fetch(`${OPENAI_BASE_URL.replace(/\/$/, "")}/models`, {
    headers: OPENAI_API_KEY ? { authorization: `Bearer ${OPENAI_API_KEY}` } : {},
    signal,
  });
  const listed = listSchema.safeParse(await response.json().catch(() => null)).data?.data ?? [];
  const [only, another] = listed.filter(({ id }) => !id.includes("embed"));
  if (!only || another) throw new Setback("unnamed");
  return only.id;
}

export async function openModel(config: Config, { provider, details }: Model, signal: AbortSignal) {
  const modelId = details ?? (await findOnlyModel(config, signal));
  return (await openProvider(config, provider)).languageModel(modelId);
}
