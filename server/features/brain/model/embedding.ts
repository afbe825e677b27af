import { setTimeout as sleep } from "node:timers/promises";
import { defineService, type Platform } from "@/server/platform/platform";
import { messageOf } from "@/shared/contracts/errors";
import { embeddingRecovered } from "../events";
import { embeddingSettings } from "../settings";
import type { Embedder } from "./embedder";
import { openHostedEmbedder } from "./hosted-embedder";
import { openLocalEmbedder } from "./local-embedder";

const RETRY_MS = 60_000;
const PROBE = "Is the model working?";

type ModelState =
  | { mode: "meaning"; embedder: Embedder }
  | { mode: "loading" }
  | { mode: "keyword"; reason: string };

async function openEmbedder(platform: Platform, signal: AbortSignal) {
  const hosted = platform.config.of(embeddingSettings).EMBEDDING_MODEL;
  return hosted ? openHostedEmbedder(platform.config, hosted) : openLocalEmbedder(platform, signal);
}

/** The embedding model, which loads in the background, may never arrive, and may stop working. */
export const embedding = defineService({
  open(platform) {
    const closing = new AbortController();
    let state: ModelState = { mode: "loading" };
    let embedder: Embedder | undefined;
    let probing: Promise<void> | undefined;

    function fallBack(reason: string) {
      if (state.mode !== "keyword" && !closing.signal.aborted)
        platform.print(`Search is by keyword only. ${reason}`);
      state = { mode: "keyword", reason };
    }

    /** One text can fail by itself, so only the failure of a known one takes the model out of use. */
    function suspect(error: unknown): never {
      void check();
      throw error;
    }
    const watched = (model: Embedder): Embedder => ({
      ...model,
      embed: (text) => model.embed(text).catch(suspect),
      embedAll: (texts) => model.embedAll(texts).catch(suspect),
    });

    async function probe(model: Embedder) {
      try {
        await model.embed(PROBE);
        const hadFailed = state.mode === "keyword";
        state = { mode: "meaning", embedder: watched(model) };
        if (hadFailed) await platform.transact((tx) => tx.record(embeddingRecovered, {}));
      } catch (error) {
        fallBack(model.explain(error));
      }
    }

    const check = () =>
      embedder && (probing ??= probe(embedder).finally(() => (probing = undefined)));
    const retrying = setInterval(
      () => void (state.mode === "keyword" && check()),
      RETRY_MS,
    ).unref();

    const loaded = openEmbedder(platform, closing.signal).then(
      (opened) => {
        embedder = opened;
        return check();
      },
      (error: unknown) => fallBack(messageOf(error)),
    );

    return {
      /** Its state once it has loaded or failed, or after this long. */
      async within(waitMs: number): Promise<ModelState> {
        if (state.mode === "loading")
          await Promise.race([loaded, sleep(waitMs, null, { ref: false })]);
        return state;
      },
      /** Tries the model now, without waiting for the next retry. */
      check,
      async stop() {
        closing.abort();
        clearInterval(retrying);
        await loaded;
        await probing;
      },
    };
  },
  close: (model) => model.stop(),
});

/** How long a visitor's question waits for a model that is still loading. */
export const QUESTION_WAIT_MS = 3000;

/** The model that our thresholds were fitted to, if it is in use and can read this text. */
export async function fittedEmbedder({ service }: Platform, text: string) {
  const model = await service(embedding).within(QUESTION_WAIT_MS);
  const embedder = model.mode === "meaning" ? model.embedder : undefined;
  return embedder?.isFitted && embedder.canRead(text) ? embedder : undefined;
}
