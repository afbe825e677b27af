import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ["{components,dashboard,entrypoints,server,shared,tests}/**/*.test.ts"],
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
