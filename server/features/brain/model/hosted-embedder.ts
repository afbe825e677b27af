import type { Config } from "@/server/platform/config/config";
import { openProvider, statusOf } from "@/server/platform/models/providers";
import { messageOf } from "@/shared/contracts/errors";
import type { HostedModel } from "../settings";
import type { Embedder } from "./embedder";

/** A visitor waits this long at most before their question is searched by keyword. */
const TIMEOUT_MS = 5000;

export async function openHostedEmbedder(config: Config, hosted: HostedModel): Promise<Embedder> {
  const { embed } = await import("ai");
  const model = (await openProvider(config, hosted.provider)).embeddingModel(hosted.modelId);

  // The SDK's own error holds the text that was sent, which must not reach the log.
  function fail(error: unknown): never {
    const status = statusOf(error);
    throw new Error(
      `The embedding model ${hosted.name} ${status ? `answered ${status}` : "gave no answer"}.`,
    );
  }

  async function embedOne(value: string) {
    const abortSignal = AbortSignal.timeout(TIMEOUT_MS);
    const { embedding } = await embed({ model, value, abortSignal, maxRetries: 0 }).catch(fail);
    const length = Math.hypot(...embedding);
    if (!length) throw new Error("The provider gave an empty vector.");
    return Float32Array.from(embedding, (each) => each / length);
  }

  return {
    name: hosted.name,
    isFitted: false,
    canRead: () => true,
    embed: embedOne,
    async embedAll(texts) {
      const vectors = [];
      for (const text of texts) vectors.push(await embedOne(text));
      return vectors;
    },
    explain: (error) => `${messageOf(error)} It is tried again each minute.`,
  };
}
