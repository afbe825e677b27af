// The first release's own database, upgraded where it lies. A restore leaves it at that release's migrations.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { appendFile, cp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Client } from "pg";
import { expect, onTestFinished, test } from "vitest";
import { JOURNAL, readJournal } from "@/server/features/operations/backup/format";
import { restoreBackup } from "@/server/features/operations/backup/restore-backup";
import { upkeepJob } from "@/server/features/operations/upkeep";
import type { Config } from "@/server/platform/config/config";
import { openDatabase } from "@/server/platform/database/open-database";
import { openLog } from "@/server/platform/log";
import { backupsFolder, packagePaths } from "@/server/platform/paths";
import { calendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { DAY_MS } from "@/shared/time/time";
import { scratchFolder } from "@/tests/support/installation";
import { readAllRows } from "@/tests/support/stored";
import { startTestServer, until } from "@/tests/support/test-server";
import { readReplies } from "./open-with-rows";
import { RELEASES, releaseSettings, SESSION_TOKEN } from "./settings";

const FIRST_RELEASE_MIGRATIONS = 3;
const isEmbedded = !process.env.TEST_DATABASE_URL;
const { takenAt, tokenId, replies } = readReplies("1");

async function copyOfMigrations() {
  const root = await scratchFolder();
  onTestFinished(() => rm(root, { recursive: true }));
  const folder = join(root, "server/migrations");
  await cp(packagePaths.migrations, folder, { recursive: true });
  return { root, folder, journal: await readJournal() };
}

/** What the first release would find. */
async function readAsFirstRelease(config: Config) {
  const { folder, journal } = await copyOfMigrations();
  const entries = journal.entries.slice(0, FIRST_RELEASE_MIGRATIONS);
  await writeFile(join(folder, JOURNAL), JSON.stringify({ ...journal, entries }));
  const database = await openDatabase(config, openLog(config), folder);
  return readAllRows(database.db).finally(() => database.close());
}

/** A statement at which a migration stands still, and a way to know that it does. */
async function openTrap({ DATABASE_URL, DATA_DIR }: Config) {
  if (!DATABASE_URL)
    return {
      // The checkpoint puts the half-done work on the disk.
      statement: `do $$ begin checkpoint;
        execute format('copy (select 1) to %L', current_setting('data_directory') || '/trapped');
        perform pg_sleep(600); end $$;`,
      isSprung: () => existsSync(join(DATA_DIR, "database/trapped")),
      close: () => rm(join(DATA_DIR, "database/trapped"), { force: true }),
    };
  const client = new Client(DATABASE_URL);
  await client.connect();
  const statement = "select pg_advisory_lock(1);";
  await client.query(statement);
  const waiting =
    "select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))";
  return {
    statement,
    isSprung: async () => (await client.query(waiting)).rowCount,
    close: () => client.end(),
  };
}

/** Kills the built command when it has run every migration's statements, and committed none. */
async function killWhileMigrating(config: Config) {
  const { root, folder, journal } = await copyOfMigrations();
  await cp(packagePaths.server, join(root, "dist/server"), { recursive: true });
  await cp("package.json", join(root, "package.json"));
  await symlink(resolve("node_modules"), join(root, "node_modules"));
  const trap = await openTrap(config);
  const last = join(folder, `${journal.entries.at(-1)?.tag}.sql`);
  await appendFile(last, `\n--> statement-breakpoint\n${trap.statement}`);

  const { DATA_DIR, DATABASE_URL, SECRET_KEY } = config;
  const command = spawn(process.execPath, ["dist/server/frontdesk.js", "serve"], {
    cwd: root,
    env: { DATA_DIR, DATABASE_URL, SECRET_KEY, LOG_LEVEL: "error" },
    stdio: "inherit",
  });
  const exited = once(command, "exit");
  await until(trap.isSprung).finally(() => command.kill("SIGKILL"));
  expect(await exited).toEqual([null, "SIGKILL"]);
  await trap.close();
}

async function upgradeAfter(meanwhile: (config: Config) => Promise<void>) {
  const server = await startTestServer(await releaseSettings(), {
    startsAt: takenAt,
    async restore(config) {
      await restoreBackup(config, join(RELEASES, "1/backup.tar.gz"));
      await meanwhile(config);
    },
  });
  onTestFinished(server.stop);

  // The same session opens it, and finds the same secret link.
  const owner = server.client({
    token: SESSION_TOKEN,
    key: server.platform().secrets.envelopeKey(tokenId),
  });
  owner.setServerTime(Date.parse(takenAt));
  const { input, result } = replies.find(({ path }) => path === calendarSettingsContract.path);
  expect(await owner.call(calendarSettingsContract, input)).toMatchObject(result);
  return server;
}

test(
  "an upgrade that is killed loses nothing, and the next start finishes it",
  { timeout: 180_000 },
  async () => {
    await upgradeAfter(async (config) => {
      const before = await readAsFirstRelease(config);
      await killWhileMigrating(config);
      expect(await readAsFirstRelease(config)).toEqual(before);
    });
  },
);

test.runIf(isEmbedded)(
  "an upgrade waits for room, and keeps for 30 days a copy that the first release opens",
  { timeout: 180_000 },
  async () => {
    let before = {};
    const server = await upgradeAfter(async (config) => {
      const crowded = { ...config, DISK_RESERVE_MB: 1e12 };
      await expect(openDatabase(crowded, openLog(config))).rejects.toThrow(
        /not upgraded.*needs \d+ MB free.*Free some space/,
      );
      before = await readAsFirstRelease(config);
      expect(before).toHaveProperty("catalog_mirrors");
    });
    const { config } = server.platform();
    const listCopies = async () =>
      (await readdir(backupsFolder(config))).filter((name) => name.startsWith("before-upgrade"));
    const copies = await listCopies();
    expect(copies).toHaveLength(1);

    const DATA_DIR = await scratchFolder();
    onTestFinished(() => rm(DATA_DIR, { recursive: true }));
    await cp(join(backupsFolder(config), copies[0]), join(DATA_DIR, "database"), {
      recursive: true,
    });
    expect(await readAsFirstRelease({ ...config, DATA_DIR })).toEqual(before);

    for (const [days, left] of [
      [28, copies],
      [31, []],
    ] as const) {
      await upkeepJob.run(
        { ...server.platform(), now: () => new Date(Date.now() + days * DAY_MS) },
        {},
      );
      expect(await listCopies()).toEqual(left);
    }
  },
);
