import { readFile } from "node:fs/promises";
import { constants, getPriority, setPriority } from "node:os";
import { join } from "node:path";
import { setImmediate as yieldToEventLoop, setTimeout as sleep } from "node:timers/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import pLimit from "p-limit";
import { loadRuntime } from "./load-runtime";

export interface EmbedTask {
  folder: string;
  texts: string[];
}

/** The length that the model was made for. */
const MAX_TOKENS = 256;

// Passing a message on must not wait for a core. Only on Linux is a priority the thread's own.
if (process.platform === "linux")
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

async function load(folder: string) {
  const onnx = await loadRuntime();
  const definition = JSON.parse(await readFile(join(folder, "tokenizer.json"), "utf8")) as object;
  const session = await onnx.InferenceSession.create(join(folder, "onnx/model_quantized.onnx"), {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
  });
  const toTensor = (values: number[]) =>
    new onnx.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);
  return { tokenizer: new Tokenizer(definition, {}), session, toTensor };
}

let model: ReturnType<typeof load> | undefined;

/** The mean of the tokens' vectors, scaled to length 1. */
async function embed(folder: string, text: string) {
  const { tokenizer, session, toTensor } = await (model ??= load(folder));
  const { ids } = tokenizer.encode(text) as { ids: number[] };
  // The last token marks the end, so it stays.
  ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);

  const { last_hidden_state: tokens } = await session.run({
    input_ids: toTensor(ids),
    attention_mask: toTensor(ids.map(() => 1)),
    token_type_ids: toTensor(ids.map(() => 0)),
  });
  if (!(tokens?.data instanceof Float32Array)) throw new Error("The model gave no vectors.");

  const values = tokens.data;
  const sum = new Float32Array(values.length / ids.length);
  for (let at = 0; at < values.length; at++) {
    sum[at % sum.length] = (sum[at % sum.length] ?? 0) + (values[at] ?? 0);
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

/** A turn asks for several vectors, one after another, so a batch waits for the run of them to end. */
const QUIET_MS = 10;
const MOST_PAUSES = 20;

const oneBatchAtATime = pLimit(1);
let askedAt = -Infinity;

async function embedBatch({ folder, texts }: EmbedTask) {
  const vectors = [];
  for (const text of texts) {
    await yieldToEventLoop();
    for (let pauses = 0; pauses < MOST_PAUSES && performance.now() - askedAt < QUIET_MS; pauses++)
      await sleep(QUIET_MS);
    vectors.push(await embed(folder, text));
  }
  return vectors;
}

/** A text that comes alone is a visitor's, and goes before any document's batch. */
export default async function embedAll(task: EmbedTask) {
  const [text, another] = task.texts;
  if (text === undefined || another !== undefined) return oneBatchAtATime(() => embedBatch(task));
  askedAt = performance.now();
  const vector = await embed(task.folder, text);
  askedAt = performance.now();
  return [vector];
}
