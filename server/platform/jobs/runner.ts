import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { isDiskTooFull } from "../disk";
import type { Job, Platform } from "../platform";
import { type Lane, LANES } from "./lanes";
import type { Queue } from "./queue";
import type { TakenJob } from "./statements";

/** Finds delayed jobs, retries and other servers' jobs. This server's own start at once, by `wake`. */
const POLL_MS = 1000;
const SCHEDULE_CHECK_MS = 30_000;
const PARTIES_REMEMBERED = 100;

interface LaneState {
  /** The party of each job that this server is running. */
  running: string[];
  /** The latest last. */
  served: string[];
  isFilling: boolean;
  mayHaveWork: boolean;
}

/** pg-boss's own workers wait between jobs and crash on a lost connection, so we pull instead. */
export function createRunner(queue: Queue, jobs: Job<never>[], platform: Platform) {
  const jobsByName = new Map(jobs.map((job) => [job.name, job]));
  const states = new Map<Lane, LaneState>();
  const timers: NodeJS.Timeout[] = [];
  let isRunning = false;

  async function run(lane: Lane, { id, name, party, payload }: TakenJob) {
    try {
      const job = jobsByName.get(name);
      if (!job) throw new Error("This server has no such job.");
      await job.run(platform.actingFor(party), payload as never);
      await queue.complete(lane, id);
    } catch (err) {
      platform.log.warn({ err, job: name }, "A job failed");
      await queue.fail(lane, id);
    }
  }

  function begin(lane: Lane, state: LaneState, job: TakenJob) {
    const others = state.served.filter((party) => party !== job.party);
    if (LANES[lane].spares > 0) state.served = [...others, job.party].slice(-PARTIES_REMEMBERED);
    state.running.push(job.party);
    platform.inBackground(`The ${lane} lane`, () =>
      run(lane, job).finally(() => {
        state.running.splice(state.running.indexOf(job.party), 1);
        wake(lane);
      }),
    );
  }

  /** One at a time for each lane, so that two takes cannot both give a party its last place. */
  async function fill(lane: Lane, state: LaneState) {
    const { workers, spares } = LANES[lane];
    const { running } = state;
    try {
      while (state.mayHaveWork && running.length < workers + spares) {
        await yieldToEventLoop(); // awaiting PGlite never does
        if (!isRunning || isDiskTooFull(platform.config)) return;
        state.mayHaveWork = false;
        const barred = running.length < workers ? [] : [...running];
        const job = await queue.take(lane, { served: state.served, barred });
        if (!job) continue;
        state.mayHaveWork = true;
        begin(lane, state, job);
      }
    } finally {
      state.isFilling = false;
    }
  }

  function wake(lane: Lane) {
    const state = states.get(lane) ?? {
      running: [],
      served: [],
      isFilling: false,
      mayHaveWork: true,
    };
    states.set(lane, state);
    state.mayHaveWork = true;
    if (!isRunning || state.isFilling) return;
    state.isFilling = true;
    platform.inBackground(`The ${lane} lane`, () => fill(lane, state));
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
