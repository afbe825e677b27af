import { defaultExclude, defineConfig } from "vitest/config";

/** They test the default install, or make every call, which finds one that waits on itself there. */
const PROVED_ON_EMBEDDED = ["server/cli/*.test.ts", "tests/access/*.test.ts"];

/** They test what differs between the two databases. */
const PROVED_ON_BOTH = [
  "server/platform/{database,mail}/*.test.ts",
  "server/features/operations/**/*.test.ts",
  "tests/upgrade/*.test.ts",
];

const EVERY_TEST = ["{components,dashboard,entrypoints,server,shared,tests}/**/*.test.ts"];

const isOnPostgres = !!process.env.TEST_DATABASE_URL;

/** CI has no time to run every file twice. PostgreSQL gets most: it is faster, and proves races. */
function chooseFiles() {
  if (!process.env.SHARE_TESTS) return { include: EVERY_TEST };
  return isOnPostgres
    ? { include: EVERY_TEST, exclude: [...defaultExclude, ...PROVED_ON_EMBEDDED] }
    : { include: [...PROVED_ON_EMBEDDED, ...PROVED_ON_BOTH] };
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    ...chooseFiles(),
    globalSetup: "tests/support/global-setup.ts",
    setupFiles: "tests/support/seed-property-tests.ts",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
    // A test on PostgreSQL spends much of its time waiting for it.
    maxWorkers: isOnPostgres ? 3 : 2,
    // Loading the server and compiling PGlite once for each worker, not each file, halves a run.
    isolate: false,
  },
});
