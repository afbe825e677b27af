// What a PostgreSQL server and its administrator would do, for the embedded database.
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { accounts } from "@/server/features/accounts/tables";
import { type Config, MEGABYTE } from "@/server/platform/config/config";
import { type Db, rowsOf } from "@/server/platform/database/database";
import { dropOldUpgradeCopies } from "@/server/platform/database/upgrade-copy";
import { isDiskTooFull } from "@/server/platform/disk";
import { makeFolder } from "@/server/platform/flush";
import { defineJob } from "@/server/platform/jobs/job";
import { backupsFolder } from "@/server/platform/paths";
import type { Platform } from "@/server/platform/platform";
import { HOUR_MS } from "@/shared/time/time";
import { writeBackup } from "./backup/write-backup";
import { operationSettings } from "./settings";

/** The daily backups, newest first. */
export async function listBackups(config: Config) {
  const names = await readdir(backupsFolder(config)).catch(() => []);
  return names
    .flatMap((name) => /^frontdesk-(\d{4}-\d\d-\d\d)\.tar\.gz$/.exec(name)?.[1] ?? [])
    .toSorted()
    .toReversed()
    .map((day) => ({ day, path: backupPath(config, day) }));
}

const backupPath = (config: Config, day: string) =>
  join(backupsFolder(config), `frontdesk-${day}.tar.gz`);

async function takeDailyBackup(platform: Platform) {
  const { config } = platform;
  const kept = config.of(operationSettings).BACKUPS_KEPT;
  const today = platform.now().toISOString().slice(0, 10);
  const earlier = await listBackups(config);
  if (kept === 0 || earlier[0]?.day === today) return;

  // Its rows are on the disk uncompressed for a while, beside the archive.
  const neededMb = earlier[0] ? (3 * (await stat(earlier[0].path)).size) / MEGABYTE : 0;
  if (isDiskTooFull(config, neededMb))
    throw new Error("The disk has no room for the daily backup.");

  makeFolder(backupsFolder(config));
  await writeBackup(platform, backupPath(config, today));
  for (const { path } of earlier.slice(kept - 1)) await rm(path);
}

/** A table at a time, so that visitors are answered in between. */
async function vacuum(db: Db) {
  const tables = sql`select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname in ('public', 'pgboss')`;
  for (const { name } of await rowsOf<{ name: string }>(db, tables)) {
    await db.execute(`vacuum (analyze) ${name}`);
    await yieldToEventLoop();
  }
  await db.execute("checkpoint");
}

export const upkeepJob = defineJob({
  name: "operations.upkeep",
  lane: "upkeep",
  everySeconds: 3600,
  async run(platform) {
    if (platform.config.DATABASE_URL) return;
    // The first hour is left to the owner, who is setting up.
    const [first] = await platform.db.select().from(accounts).orderBy(accounts.createdAt).limit(1);
    if (!first || platform.now().getTime() - first.createdAt.getTime() < HOUR_MS) return;
    await vacuum(platform.db);
    await dropOldUpgradeCopies(platform.config, platform.now());
    await takeDailyBackup(platform);
  },
});
