// Live chat under load, on PostgreSQL, against a bare relay.
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "@/scripts/postgres.js";
import { embedding } from "@/server/features/brain/model/embedding";
import { findNearest } from "@/server/features/brain/search/find-candidates";
import { installProduct } from "@/tests/support/product";
import { withServer } from "./answers/teach";
import { gatherAtProduct, gatherAtRelay, timeMessages } from "./chat/load";
import { questions } from "./chat/questions";
import { percentile, reportMedianRun, RUNS, timed } from "./measure";

/** Until the jobs of the step before have run. */
const SETTLING_MS = 5000;

const p95 = (times: number[]) => percentile(times, 0.95);

/** The least that an answer takes: one embedding and one vector scan. */
const timeSearch = (DATABASE_URL: string, agentId: string) =>
  withServer(
    async ({ db, service }) => {
      const model = await service(embedding).within(60_000);
      if (model.mode !== "meaning") throw new Error("The benchmark needs the embedding model.");
      const { name, embed } = model.embedder;
      await sleep(SETTLING_MS);
      const times = [];
      for (const question of questions)
        times.push(
          await timed(async () =>
            findNearest(db, agentId, { model: name, question: await embed(question) }),
          ),
        );
      return p95(times);
    },
    { DATABASE_URL },
  );

const postgres = await startPostgres({ isDurable: true });
const product = await installProduct({ DATABASE_URL: postgres.url });
try {
  const relay = await gatherAtRelay({ DATABASE_URL: postgres.url });
  await product.start();
  const crowd = await gatherAtProduct(product);

  async function runBesideRelay(isAnswered: boolean) {
    const runs = [];
    while (runs.length < RUNS) {
      await sleep(SETTLING_MS);
      const relayMs = p95((await timeMessages(relay)).toOwner);
      const { toOwner, toVisitor } = await timeMessages(crowd, { isAnswered });
      runs.push({ relayMs, toOwner: p95(toOwner), toVisitor: p95(toVisitor) });
    }
    return runs;
  }
  const answered = await runBesideRelay(true);
  await crowd.takeAllOver();
  const held = await runBesideRelay(false);
  crowd.leave();
  relay.leave();
  await product.stop();
  const searchMs = await timeSearch(postgres.url, crowd.agentId);

  for (const [work, runs] of [
    ["in chats that a person holds", held],
    ["while the agent answers each", answered],
  ] as const)
    reportMedianRun(
      `Message to the owner ${work}, p95`,
      runs.map(({ toOwner, relayMs }) => [toOwner, relayMs]),
      3,
    );
  reportMedianRun(
    "The agent's reply to the visitor, p95",
    answered.map(({ toVisitor, relayMs }) => [toVisitor, relayMs + searchMs]),
    4,
  );
} finally {
  await product.remove();
  await postgres.remove();
}
