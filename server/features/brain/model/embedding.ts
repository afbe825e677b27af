import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { defineService, type Platform } from "@/server/platform/platform";
import { defineWorker } from "@/server/platform/worker-pool";
import { messageOf } from "@/shared/errors";
import { brainSettings } from "../settings";
import { termOf } from "../text/words";
import type { EmbedTask } from "./embed.worker";
import { findModel, MODEL_NAME } from "./model-files";

export interface Embedder {
  /** Stored with each vector. Vectors of different models are never compared. */
  name: string;
  /** Whether it understands the script that this is written in. */
  canRead(text: string): boolean;
  /** The stems of its language's common words, which are never taken for typos. */
  commonTerms?: Set<string>;
  /** A vector of length 1. Imports ask for one at a time, so a question waits for one at most. */
  embed(text: string): Promise<ArrayLike<number>>;
}

type ModelState =
  | { mode: "meaning"; embedder: Embedder }
  | { mode: "loading" }
  | { mode: "keyword"; reason: string };

const embedWorker = defineWorker<EmbedTask, Float32Array>({
  name: "embed",
  memoryMb: 256,
  timeoutMs: 60_000,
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

async function openLocalEmbedder(platform: Platform, signal: AbortSignal): Promise<Embedder> {
  const folder = await findModel(platform.config.of(brainSettings), {
    print: platform.print,
    signal,
  });
  signal.throwIfAborted();
  const worker = (sharedWorker ??= embedWorker.open(platform));
  const embed = (text: string) => worker.run({ folder, text });
  await embed("Loading it now spares the first visitor the wait.");
  return { name: MODEL_NAME, canRead: isMostlyLatin, commonTerms: await readTerms(folder), embed };
}

/** The embedding model, which loads in the background and may never arrive. */
export const embedding = defineService({
  open(platform) {
    const closing = new AbortController();
    let state: ModelState = { mode: "loading" };
    const loaded = openLocalEmbedder(platform, closing.signal).then(
      (embedder) => void (state = { mode: "meaning", embedder }),
      (error: unknown) => {
        state = { mode: "keyword", reason: messageOf(error) };
        if (!closing.signal.aborted) platform.print(`Search is by keyword only. ${state.reason}`);
      },
    );

    return {
      /** Its state once it has loaded or failed, or after this long. */
      async within(waitMs: number): Promise<ModelState> {
        if (state.mode === "loading")
          await Promise.race([loaded, sleep(waitMs, null, { ref: false })]);
        return state;
      },
      stop() {
        closing.abort();
        return loaded;
      },
    };
  },
  close: (model) => model.stop(),
});
