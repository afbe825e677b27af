import { readFileSync } from "node:fs";

export const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))] ??
  NaN;

export async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function report(line: string, isMet: boolean) {
  console.log(`${isMet ? "met   " : "MISSED"} ${line}`);
  if (!isMet) process.exitCode = 1;
}

export function reportRatio(work: string, ms: number, baselineMs: number, most: number) {
  const ratio = ms / baselineMs;
  report(
    `${work}: ${ms.toFixed(1)} ms against ${baselineMs.toFixed(1)} ms, ${ratio.toFixed(2)} × (at most ${most})`,
    ratio <= most,
  );
}

export const RUNS = 3;

/** Each run has its own baseline. The one that is reported has the median ratio. */
export function reportMedianRun(
  work: string,
  runs: [ms: number, baselineMs: number][],
  most: number,
) {
  const sorted = runs.toSorted((a, b) => a[0] / a[1] - b[0] / b[1]);
  const all = sorted.map(([ms, baselineMs]) => (ms / baselineMs).toFixed(1)).join(", ");
  reportRatio(`${work} (runs: ${all})`, ...sorted[Math.floor(sorted.length / 2)], most);
}

export const reportSize = (what: string, size: number, most: number, unit: string) =>
  report(`${what}: ${size.toFixed(0)} ${unit} (at most ${most})`, size <= most);

/** Linux only. It counts the process's worker threads too. */
export const residentMb = (pid: number | undefined) =>
  (Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;

/** They take turns, so that a busy moment on the machine slows each alike. */
export async function medianTimes(rounds: number, works: (() => Promise<unknown>)[]) {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) times[index].push(await timed(work));
  }
  return times.map((each) => percentile(each, 0.5));
}
