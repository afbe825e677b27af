// A visitor's message to the owner's socket under load, on PostgreSQL, against a bare relay.
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "@/scripts/postgres.js";
import { installProduct } from "@/tests/support/product";
import { gatherAtProduct, gatherAtRelay, timeMessages } from "./chat/load";
import { percentile, reportRatio } from "./measure";

const SETTLING_MS = 25_000;

const postgres = await startPostgres({ isDurable: true });
const product = await installProduct({ DATABASE_URL: postgres.url });
try {
  const relay = await gatherAtRelay(postgres.url);
  const baseline = percentile(await timeMessages(relay), 0.95);
  relay.leave();

  await product.start();
  const crowd = await gatherAtProduct(product);
  async function measure(work: string) {
    await sleep(SETTLING_MS); // until the jobs of the step before have run
    const times = await timeMessages(crowd);
    reportRatio(
      `${work}, p95 (median ${percentile(times, 0.5).toFixed(1)} ms)`,
      percentile(times, 0.95),
      baseline,
      3,
    );
  }
  await measure("Message to the owner while the agent answers each");
  await crowd.takeAllOver();
  await measure("Message to the owner in chats that a person holds");
  crowd.leave();
} finally {
  await product.remove();
  await postgres.remove();
}
