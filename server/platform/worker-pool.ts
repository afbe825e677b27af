import { join } from "node:path";
import { Piscina } from "piscina";
import { packagePaths } from "./paths";
import { defineService } from "./platform";

interface PoolOptions {
  /** The worker is built from `<name>.worker.ts`, whose default export handles one task. */
  name: string;
  memoryMb: number;
  timeoutMs: number;
  /** The thread ends, and frees its memory, after this long without work. Unset keeps it. */
  idleMs?: number;
}

export class WorkerLimitError extends Error {
  constructor(readonly limit: "time" | "memory") {
    super(`The task ran out of ${limit}.`);
  }
}

/** One thread that keeps heavy work off the event loop, within limits on time and memory. */
export function defineWorker<Task, Result>({ name, memoryMb, timeoutMs, idleMs }: PoolOptions) {
  return defineService({
    open() {
      const pool = new Piscina<Task, Result>({
        filename: join(packagePaths.server, `${name}.worker.js`),
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: idleMs ?? Infinity,
        atomics: "disabled",
        resourceLimits: { maxOldGenerationSizeMb: memoryMb },
      });
      let previous: Promise<unknown> = Promise.resolve();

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
        /** Tasks run in order, and a task's time counts from its turn. */
        run(task: Task) {
          const result = previous.then(() => runNow(task));
          previous = result.catch(() => undefined);
          return result;
        },
        destroy: () => pool.destroy(),
      };
    },
    close: (worker) => worker.destroy(),
  });
}
