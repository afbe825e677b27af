import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { isDiskTooFull } from "../disk";
import type { Platform } from "../platform";
import { type Job, type Lane, LANES } from "./job";
import type { Queue } from "./queue";

/** Finds delayed jobs, retries and other servers' jobs. This server's own start at once, by `wake`. */
const POLL_MS = 1000;
const SCHEDULE_CHECK_MS = 30_000;

/** pg-boss's own workers wait between jobs and crash on a lost connection, so we pull instead. */
export function createRunner(queue: Queue, jobs: Job<never>[], platform: Platform) {
  const jobsByName = new Map(jobs.map((job) => [job.name, job]));
  const busy = new Map<Lane, number>();
  const timers: NodeJS.Timeout[] = [];
  let isRunning = false;

  async function drain(lane: Lane) {
    while (isRunning && !isDiskTooFull(platform.config)) {
      const taken = await queue.take(lane);
      if (!taken) return;
      wake(lane); // there may be more than this worker can take
      const { name, payload } = taken.data;
      try {
        const job = jobsByName.get(name);
        if (!job) throw new Error("This server has no such job.");
        await job.run(platform, payload as never);
        await queue.complete(lane, taken.id);
      } catch (err) {
        platform.log.warn({ err, job: name }, "A job failed");
        await queue.fail(lane, taken.id);
      }
      await yieldToEventLoop(); // awaiting PGlite never does
    }
  }

  function wake(lane: Lane) {
    const count = busy.get(lane) ?? 0;
    if (!isRunning || count >= LANES[lane].workers) return;
    busy.set(lane, count + 1);
    platform.inBackground(`The ${lane} lane`, async () => {
      await yieldToEventLoop();
      await drain(lane).finally(() => busy.set(lane, (busy.get(lane) ?? 1) - 1));
    });
  }

  function poll() {
    platform.inBackground("Looking for jobs", async () =>
      (await queue.lanesWithWork()).forEach(wake),
    );
  }

  function enqueueDue() {
    if (isDiskTooFull(platform.config)) return;
    platform.inBackground("Scheduling", async () => {
      for (const job of jobs) if (job.everySeconds) await queue.sendOncePer(job.everySeconds, job);
    });
  }

  return {
    wake,
    start() {
      isRunning = true;
      enqueueDue();
      timers.push(setInterval(poll, POLL_MS), setInterval(enqueueDue, SCHEDULE_CHECK_MS));
    },
    stop() {
      isRunning = false;
      timers.forEach(clearInterval);
    },
  };
}
