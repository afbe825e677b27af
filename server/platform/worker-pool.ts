import { join } from "node:path";
import { Piscina } from "piscina";
import { packagePaths } from "./paths";
import { defineService } from "./platform";
import { createTurns } from "./turns";

interface PoolOptions {
  /** The worker is built from `<name>.worker.ts`, whose default export handles one task. */
  name: string;
  /** For each thread. */
  memoryMb: number;
  timeoutMs: number;
  /** A party uses one at a time, so the others are there for its neighbours. */
  threads?: number;
  /** For a thread that decides by itself whose turn it is. A late task is then given up, not stopped: Piscina gives one that can be stopped a whole thread. */
  tasksAtOnce?: number;
  /** A thread ends, and frees its memory, after this long without work. Unset keeps it. */
  idleMs?: number;
}

export class WorkerLimitError extends Error {
  constructor(readonly limit: "time" | "memory") {
    super(`The task ran out of ${limit}.`);
  }
}

function giveUpAfter<Result>(timeoutMs: number, running: Promise<Result>) {
  return new Promise<Result>((resolve, reject) => {
    const timer = setTimeout(() => reject(new WorkerLimitError("time")), timeoutMs).unref();
    void running.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Threads that keep heavy work off the event loop, within limits on time and memory. */
export function defineWorker<Task, Result>(options: PoolOptions) {
  const { name, memoryMb, timeoutMs, idleMs, threads = 1, tasksAtOnce } = options;
  return defineService({
    open() {
      const pool = new Piscina<Task, Result>({
        filename: join(packagePaths.server, `${name}.worker.js`),
        minThreads: 0,
        maxThreads: threads,
        concurrentTasksPerWorker: tasksAtOnce ?? 1,
        idleTimeout: idleMs ?? Infinity,
        atomics: "disabled",
        resourceLimits: { maxOldGenerationSizeMb: memoryMb },
      });
      const inTurn = createTurns(threads);

      async function runNow(task: Task) {
        const signal = AbortSignal.timeout(timeoutMs);
        try {
          return await pool.run(task, { signal });
        } catch (error) {
          if (signal.aborted) throw new WorkerLimitError("time");
          const code = error instanceof Error && "code" in error ? error.code : undefined;
          throw code === "ERR_WORKER_OUT_OF_MEMORY" ? new WorkerLimitError("memory") : error;
        }
      }

      return {
        /** A task's time counts from its turn. */
        run: (task: Task, party = "") =>
          tasksAtOnce ? giveUpAfter(timeoutMs, pool.run(task)) : inTurn(party, () => runNow(task)),
        destroy: () => pool.destroy(),
      };
    },
    close: (worker) => worker.destroy(),
  });
}
