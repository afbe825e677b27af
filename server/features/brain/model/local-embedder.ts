import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { termOf } from "@/server/features/language/words";
import type { Platform } from "@/server/platform/platform";
import { defineWorker } from "@/server/platform/worker-pool";
import { messageOf } from "@/shared/contracts/errors";
import { brainSettings } from "../settings";
import type { EmbedTask } from "./embed.worker";
import type { Embedder } from "./embedder";
import { findModel, MODEL_NAME } from "./model-files";

const embedWorker = defineWorker<EmbedTask, Float32Array[]>({
  name: "embed",
  memoryMb: 256,
  timeoutMs: 60_000,
  tasksAtOnce: 64,
});

/** The runtime loads only once in a process, so its thread outlives a server. Idle, it delays no exit. */
let sharedWorker: ReturnType<typeof embedWorker.open> | undefined;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

const isMostlyLatin = (text: string) =>
  count(text, /\p{Script=Latin}/gu) >= 0.7 * count(text, /\p{L}/gu);

async function readTerms(folder: string) {
  const definition = await readFile(join(folder, "tokenizer.json"), "utf8");
  const { model } = JSON.parse(definition) as { model: { vocab: object } };
  return new Set(Object.keys(model.vocab).map(termOf));
}

export async function openLocalEmbedder(
  platform: Platform,
  signal: AbortSignal,
): Promise<Embedder> {
  const folder = await findModel(platform.config.of(brainSettings), {
    print: platform.print,
    signal,
  });
  signal.throwIfAborted();
  const worker = (sharedWorker ??= embedWorker.open(platform));
  return {
    name: MODEL_NAME,
    isFitted: true,
    canRead: isMostlyLatin,
    commonTerms: await readTerms(folder),
    embed: async (text) => (await worker.run({ folder, texts: [text] }))[0] as Float32Array,
    embedAll: (texts) => worker.run({ folder, texts }),
    explain: (error) =>
      `The embedding model stopped (${messageOf(error)}). Restart the server to load it again.`,
  };
}
