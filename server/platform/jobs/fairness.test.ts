import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "@/tests/support/installation";
import { until } from "@/tests/support/test-server";
import { loadConfig } from "../config/config";
import { openPlatform } from "../open-platform";
import { defineJob } from "./job";
import { LANES } from "./lanes";

/** The jobs that have started, each of which runs until the test ends it. */
let started = [];

const heldJob = defineJob({
  name: "test.held",
  lane: "indexing",
  run: ({ party }) => new Promise((end) => started.push({ party, end })),
});
const relayJob = defineJob({
  name: "test.relay",
  lane: "quick",
  run: ({ transact }) => transact((tx) => tx.enqueue(heldJob, {})),
});

let installation, opened;
beforeAll(async () => {
  installation = await createInstallation();
  opened = await openPlatform(loadConfig(installation.env), [{ jobs: [heldJob, relayJob] }]);
  opened.runner.start();
});
afterAll(async () => {
  await opened.close();
  await installation.remove();
});

async function queue(party, count, job = heldJob) {
  for (let each = 0; each < count; each++)
    await opened.platform.actingFor(party).transact((tx) => tx.enqueue(job, {}));
}

/** Ends the jobs in the order that they start, and gives that order. */
async function finish(count) {
  for (let index = 0; index < count; index++) (await until(() => started[index])).end();
  const order = started.map(({ party }) => party).join("");
  started = [];
  return order;
}

test("a team's job starts while another's backlog is stuck, also when a job queued it", async () => {
  await queue("A", 5);
  await until(() => started.length === LANES.indexing.workers);
  await queue("B", 1, relayJob);
  await until(() => started.length > LANES.indexing.workers);
  expect(await finish(6)).toBe("AABAAA");
});

test("when every worker is busy, the next goes to the team that has waited for a turn", async () => {
  const { workers, spares } = LANES.indexing;
  await queue("C", 4);
  await until(() => started.length === workers);
  for (const party of ["D", "E"]) await queue(party, 4);
  await until(() => started.length === workers + spares);
  await queue("F", 1);
  expect(await finish(13)).toMatch(/^CCDEF/);
});
