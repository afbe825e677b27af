import { LRUCache } from "lru-cache";
import { defineService } from "@/server/platform/platform";
import type { Embedder } from "./embedder";

/** All of one kind, which lets the engine compile `cosineOf` to a tight loop. */
export type Vector = Float32Array;

/** About 15 MB of the built-in model's vectors. */
const STATEMENTS_KEPT = 10_000;
/** Enough for the steps of one turn to share a question's vector. */
const QUESTIONS_KEPT = 20;

export function cosineOf(a: Vector, b: Vector) {
  let product = 0;
  for (let at = 0; at < a.length; at++) product += (a[at] as number) * (b[at] as number);
  return product;
}

function remembering(max: number) {
  const known = new LRUCache<string, Vector>({ max });
  return async (embedder: Embedder, text: string) => {
    const key = `${embedder.name} ${text.toLowerCase()}`;
    const vector = known.get(key) ?? (await embedder.embed(text));
    known.set(key, vector);
    return vector;
  };
}

/** A statement's vector is made when it is first needed, which keeps the index at one a passage. */
export const meanings = defineService({
  open: () => ({
    ofStatement: remembering(STATEMENTS_KEPT),
    ofQuestion: remembering(QUESTIONS_KEPT),
  }),
});
