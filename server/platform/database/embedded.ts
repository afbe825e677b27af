import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { PgliteDatabase } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Config } from "../config/config";
import { flushTree, moveIntoPlace } from "../flush";
import type { Log } from "../log";
import { packagePaths } from "../paths";
import type { Database } from "./database";
import { shareInTurns } from "./embedded-turns";
import { startPglite } from "./start-pglite";
import { copyBeforeUpgrade } from "./upgrade-copy";

/** Built beside its place and then moved, so that an interrupted first start leaves no half of one. */
async function createCluster(folder: string) {
  const drafts = `${folder}.new`;
  const clearDrafts = () => rm(drafts, { recursive: true, force: true, maxRetries: 10 });
  await clearDrafts();
  await mkdir(drafts);
  // Under a new name, since a killed server's helper may still be writing to the last one.
  const draft = await mkdtemp(join(drafts, "cluster-"));
  // Done here, or in a thread, it would leave the server 150 MB larger for as long as it runs.
  await promisify(execFile)(process.execPath, [
    join(packagePaths.server, "create-cluster.js"),
    draft,
  ]);
  flushTree(draft);
  await moveIntoPlace(draft, folder);
  await clearDrafts();
}

/** The caller must hold the folder's lock. */
export async function openEmbedded(
  config: Config,
  migrationsFolder: string,
  log: Log,
): Promise<Database> {
  const folder = join(config.DATA_DIR, "database");
  if (!existsSync(folder)) await createCluster(folder);

  const client = await startPglite(folder);
  const shared = shareInTurns(client);
  try {
    const copy = await copyBeforeUpgrade(client, config, { folder, migrationsFolder });
    if (copy) log.warn(`Upgrading the database. As it was before, it is kept in ${copy}`);
    // All in one transaction, so that an interrupted upgrade leaves nothing half done.
    await migrate(shared.db as PgliteDatabase, { migrationsFolder });
  } catch (error) {
    await client.close();
    throw error;
  }

  return { ...shared, close: () => client.close() };
}
