import { defaultExclude, defineConfig } from "vitest/config";

/** Their races hold money or messages, and the embedded database runs one transaction at a time. */
const PROVED_ON_POSTGRES = [
  "server/features/{checkout,conversations,leads,plans}/**/*.test.ts",
  "server/features/{answering/answering,scheduling/bookings/*,teams/teams}.test.ts",
  "tests/scale-out/*.test.ts",
];

/** They test what differs between the two databases. */
const PROVED_ON_BOTH = [
  "server/platform/{database,mail}/*.test.ts",
  "server/features/{operations/backup/*,privacy/team-archive}.test.ts",
  "tests/upgrade/*.test.ts",
];

const EVERY_TEST = ["{components,dashboard,entrypoints,server,shared,tests}/**/*.test.ts"];

/** CI has no time to run every file twice, so it shares them between the databases. */
function chooseFiles() {
  if (!process.env.SHARE_TESTS) return { include: EVERY_TEST };
  return process.env.TEST_DATABASE_URL
    ? { include: [...PROVED_ON_POSTGRES, ...PROVED_ON_BOTH] }
    : { include: EVERY_TEST, exclude: [...defaultExclude, ...PROVED_ON_POSTGRES] };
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
    maxWorkers: 2,
    // Loading the server and compiling PGlite once for each worker, not each file, halves a run.
    isolate: false,
  },
});
