// Runs Vitest against a throw-away PostgreSQL. Arguments go to `vitest run`.
// With `--exec COMMAND...` it runs that command instead, with DATABASE_URL set.
import { spawnSync } from "node:child_process";
import { startPostgres } from "./postgres.js";

const args = process.argv.slice(2);
const postgres = await startPostgres();
const [setting, command, ...rest] =
  args[0] === "--exec"
    ? ["DATABASE_URL", ...args.slice(1)]
    : ["TEST_DATABASE_URL", "npx", "vitest", "run", ...args];

process.on("SIGINT", () => {}); // the command ends, and the cluster is still removed
const { status } = spawnSync(command, rest, {
  stdio: "inherit",
  env: { ...process.env, [setting]: postgres.url },
});
await postgres.remove();
process.exit(status ?? 1);
