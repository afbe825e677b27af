import { randomUUID } from "node:crypto";
import { existsSync, openAsBlob } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { getTableName, sql } from "drizzle-orm";
import { pauseAfterRestore } from "@/server/features/channels/after-restore";
import { connections } from "@/server/features/channels/tables";
import { z } from "zod";
import type { Config } from "@/server/platform/config/config";
import { SetupError } from "@/server/platform/config/settings";
import { type Database, rowsOf, runStatement } from "@/server/platform/database/database";
import { openDatabase } from "@/server/platform/database/open-database";
import { openFileStore } from "@/server/platform/files/file-store";
import { uploadsFolder } from "@/server/platform/http/uploads";
import type { Lane } from "@/server/platform/jobs/lanes";
import { openQueue } from "@/server/platform/jobs/queue";
import { addingJobs } from "@/server/platform/jobs/statements";
import { openLog } from "@/server/platform/log";
import { packagePaths } from "@/server/platform/paths";
import { openSecrets, storeSecretKey } from "@/server/platform/secrets";
import { messageOf } from "@/shared/contracts/errors";
import {
  FORMAT,
  filePath,
  JOURNAL,
  MANIFEST,
  type Manifest,
  manifestSchema,
  readJournal,
} from "./format";
import { loadRows } from "./load-rows";

const fromLaterVersion = () =>
  new SetupError(
    "That backup was made by a later version of AI FrontDesk. Upgrade, then restore it.",
  );

async function unpack(file: string, folder: string) {
  if (!existsSync(file)) throw new SetupError(`There is no file at ${file}.`);
  const { extract } = await import("tar");
  const unusable = (cause: string) =>
    new SetupError(`${file} is not a whole AI FrontDesk backup: ${cause}`);

  try {
    // Synchronous, because the other kind goes on writing after it has failed.
    extract({
      file,
      cwd: folder,
      sync: true,
      strict: true,
      filter: (_path, entry) => "type" in entry && entry.type === "File",
    });
  } catch (error) {
    throw unusable(messageOf(error));
  }
  const json: unknown = await readFile(join(folder, MANIFEST), "utf8")
    .then(JSON.parse)
    .catch(() => null);
  if (z.object({ format: z.int().gt(FORMAT) }).safeParse(json).success) throw fromLaterVersion();
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest) throw unusable("its manifest is missing or damaged.");
  return manifest;
}

/** The rows go into the tables as they were then. The next start migrates them the rest of the way. */
async function migrationsAsOf({ migrations }: Manifest, folder: string) {
  const journal = await readJournal();
  const entries = journal.entries.filter(({ tag }) => migrations.includes(tag));
  if (entries.length < migrations.length) throw fromLaterVersion();
  const copy = join(folder, "migrations");
  await cp(packagePaths.migrations, copy, { recursive: true });
  await writeFile(join(copy, JOURNAL), JSON.stringify({ ...journal, entries }));
  return copy;
}

function assertSameKey(config: Config, { secretKey, installationId }: Manifest) {
  if (config.SECRET_KEY ? openSecrets(config).installationId === installationId : secretKey) return;
  throw new SetupError(
    secretKey
      ? "SECRET_KEY is not the key of that backup. Restore without it: the backup's key is then written to DATA_DIR/secret-key."
      : "Set SECRET_KEY to the value that it had when that backup was made.",
  );
}

async function restoreInto(database: Database, config: Config, manifest: Manifest, folder: string) {
  if ((await rowsOf(database.db, sql`select 1 from accounts limit 1`)).length > 0)
    throw new SetupError(
      "This installation already has accounts. Restore into an empty DATA_DIR or database.",
    );

  // The rows come last and at once, so a restore that fails can simply be run again.
  const store = openFileStore(config);
  for (const key of manifest.files)
    await store.put(key, await openAsBlob(join(folder, filePath(key))));
  if (manifest.secretKey) storeSecretKey(config.DATA_DIR, manifest.secretKey);

  const queue = await openQueue(database, openLog(config));
  await database.db
    .transaction(async (tx) => {
      await loadRows(tx, manifest, folder);
      if (manifest.tables.some(({ name }) => name === getTableName(connections)))
        await pauseAfterRestore(tx);
      const jobs = manifest.jobs.map(({ lane, startAt, ...job }) => ({
        ...job,
        id: randomUUID(),
        lane: lane as Lane,
        party: "",
        delayMs: Date.parse(startAt) - Date.now(),
      }));
      await runStatement(tx, addingJobs(jobs));
    })
    .finally(queue.close);
  await database.executeSql("analyze");
}

/** Fills an installation that has no accounts, on either database. The caller holds the folder's lock. */
export async function restoreBackup(config: Config, file: string) {
  await mkdir(uploadsFolder(config), { recursive: true });
  const folder = await mkdtemp(join(uploadsFolder(config), "restore-"));
  try {
    const manifest = await unpack(file, folder);
    assertSameKey(config, manifest);
    const database = await openDatabase(
      config,
      openLog(config),
      await migrationsAsOf(manifest, folder),
    );
    await restoreInto(database, config, manifest, folder).finally(() => database.close());
    return manifest;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
