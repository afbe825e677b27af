import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { promisify } from "node:util";
import type { PGlite } from "@electric-sql/pglite";
import { PgDialect } from "drizzle-orm/pg-core";
import { PgliteDatabase, PgliteSession } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Config } from "../config/config";
import { flushTree, moveIntoPlace } from "../flush";
import type { Log } from "../log";
import { packagePaths } from "../paths";
import { createTurns } from "../turns";
import { type Database, runStatement } from "./database";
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

/** One statement or transaction runs at a time, so each party's handle waits for its turn. */
function shareInTurns(client: PGlite) {
  const dialect = new PgDialect({ casing: "snake_case" });
  const inTurn = createTurns(1);
  return (party: string) => {
    // Without the yield, a run of queries would keep every other request from even being read.
    const run = <Result>(work: () => Promise<Result>) =>
      inTurn(party, () => yieldToEventLoop().then(work));
    const waiting: Pick<PGlite, "query" | "transaction"> = {
      query: (...statement) => run(() => client.query(...statement)),
      transaction: (work) => run(() => client.transaction(work)),
    };
    // Those two are all that a session calls.
    const session = new PgliteSession(waiting as PGlite, dialect, undefined);
    return new PgliteDatabase(dialect, session, undefined);
  };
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
  const dbFor = shareInTurns(client);
  const db = dbFor("");
  try {
    const copy = await copyBeforeUpgrade(client, config, { folder, migrationsFolder });
    if (copy) log.warn(`Upgrading the database. As it was before, it is kept in ${copy}`);
    // All in one transaction, so that an interrupted upgrade leaves nothing half done.
    await migrate(db, { migrationsFolder });
  } catch (error) {
    await client.close();
    throw error;
  }

  return {
    db,
    dbFor,
    transact: (work, party, last) =>
      dbFor(party).transaction(async (tx) => {
        const result = await work(tx);
        const statement = last();
        if (statement) await runStatement(tx, statement);
        return result;
      }),
    async executeSql(text, values) {
      if (values?.length) return client.query(text, values);
      return { rows: (await client.exec(text)).flatMap((result) => result.rows) };
    },
    close: () => client.close(),
  };
}
