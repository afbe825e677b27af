// A migration cannot be undone, so the embedded database's folder is copied before one.
import { cp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { messageOf } from "@/shared/contracts/errors";
import { DAY_MS } from "@/shared/time/time";
import { type Config, MEGABYTE } from "../config/config";
import { SetupError } from "../config/settings";
import { freeDiskMb, isDiskTooFull } from "../disk";
import { flushTree, makeFolder, moveIntoPlace } from "../flush";
import { backupsFolder } from "../paths";

const KEPT_DAYS = 30;
const COPY_NAME = /^before-upgrade-(\d{4}-\d\d-\d\d)-\d+$/;

async function countMigrations(client: PGlite) {
  const table = "drizzle.__drizzle_migrations";
  const [found] = (await client.query(`select where to_regclass('${table}') is not null`)).rows;
  return found ? (await client.query(`select from ${table}`)).rows.length : 0;
}

async function sizeInMb(folder: string) {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }))
    bytes += (await stat(join(folder, name))).size;
  return Math.ceil(bytes / MEGABYTE);
}

const notUpgraded = (reason: string) =>
  new SetupError(
    `The database was not upgraded, and the version that you had still opens it. ${reason}`,
  );

/** Returns where the copy is, unless the database is new or up to date. Nothing else may be using it. */
export async function copyBeforeUpgrade(
  client: PGlite,
  config: Config,
  { folder, migrationsFolder }: { folder: string; migrationsFolder: string },
) {
  const applied = await countMigrations(client);
  if (applied === 0 || applied >= readMigrationFiles({ migrationsFolder }).length) return undefined;

  const draft = join(backupsFolder(config), "before-upgrade.part");
  const remove = (path: string) => rm(path, { recursive: true, force: true });
  await remove(draft);

  // Once for the copy, and once for the tables that a migration writes anew.
  const neededMb = 2 * (await sizeInMb(folder));
  if (isDiskTooFull(config, neededMb))
    throw notUpgraded(
      `Copying and upgrading it needs ${neededMb + config.DISK_RESERVE_MB} MB free in ${config.DATA_DIR}, which has ${freeDiskMb(config)} MB. Free some space, or move the folder to a larger disk, and start again.`,
    );

  const day = new Date().toISOString().slice(0, 10);
  const copy = join(backupsFolder(config), `before-upgrade-${day}-${applied}`);
  try {
    await client.exec("checkpoint");
    makeFolder(backupsFolder(config));
    await cp(folder, draft, { recursive: true });
    flushTree(draft);
    // One from an earlier attempt may lack what the old version has stored since.
    await remove(copy);
    await moveIntoPlace(draft, copy);
  } catch (error) {
    await remove(draft).catch(() => undefined);
    throw notUpgraded(`It could not be copied to ${copy} first: ${messageOf(error)}`);
  }
  return copy;
}

/** People who have since been erased are still in them. */
export async function dropOldUpgradeCopies(config: Config, now: Date) {
  for (const name of await readdir(backupsFolder(config)).catch(() => [])) {
    const day = COPY_NAME.exec(name)?.[1];
    if (day && now.getTime() - Date.parse(day) > KEPT_DAYS * DAY_MS)
      await rm(join(backupsFolder(config), name), { recursive: true });
  }
}
