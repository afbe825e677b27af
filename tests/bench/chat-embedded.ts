// A message on the embedded database, which flushes each commit, against a relay that does the same.
import { rm } from "node:fs/promises";
import { scratchFolder } from "@/tests/support/installation";
import { installProduct } from "@/tests/support/product";
import { gatherAtProduct, gatherAtRelay, timeMessages } from "./chat/load";
import { percentile, reportMedianRun, RUNS } from "./measure";

const VISITORS = 250;

const folder = await scratchFolder();
const product = await installProduct();
try {
  const relay = await gatherAtRelay({ DATA_DIR: folder }, VISITORS);
  await product.start();
  const crowd = await gatherAtProduct(product, VISITORS);
  const p95 = async (...load: Parameters<typeof timeMessages>) =>
    percentile((await timeMessages(...load)).toOwner, 0.95);
  const runs: [number, number][] = [];
  while (runs.length < RUNS) {
    const relayMs = await p95(relay, { aSecond: 10 });
    runs.push([await p95(crowd, { aSecond: 10, isAnswered: true }), relayMs]);
  }
  reportMedianRun(
    "Message to the owner on the embedded database while the agent answers each, p95",
    runs,
    3,
  );
  crowd.leave();
  relay.leave();
} finally {
  await product.remove();
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
