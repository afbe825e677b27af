import { defaultExclude, defineConfig } from "vitest/config";

/** They test the default install, or make every call, which finds one that waits on itself there. */
const PROVED_ON_EMBEDDED = ["server/cli/*.test.ts", "tests/access/*.test.ts"];

/** They are about words, files and pages, and use a database only to reach those, or not at all. */
const PROVED_ON_POSTGRES = [
  "{components,dashboard,entrypoints,shared}/**",
  "server/features/{language,site,sources/files/pdf}/**",
  "server/features/answering/{booking,diary,manners,money,near-misses,talk}.test.ts",
  "server/features/brain/answer.test.ts",
  "server/features/sources/files/read-file.test.ts",
  "server/platform/outbound/**",
];

const EVERY_TEST = ["{components,dashboard,entrypoints,server,shared,tests}/**/*.test.ts"];

const isOnPostgres = !!process.env.TEST_DATABASE_URL;

/** In CI, every other file runs on both: whatever has to do with locks, races, constraints, jobs or migrations. */
function provedElsewhere() {
  if (!process.env.SHARE_TESTS) return [];
  return isOnPostgres ? PROVED_ON_EMBEDDED : PROVED_ON_POSTGRES;
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: EVERY_TEST,
    exclude: [...defaultExclude, ...provedElsewhere()],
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
