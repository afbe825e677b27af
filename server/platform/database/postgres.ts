import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import { Pool, type PoolClient } from "pg";
import { messageOf } from "@/shared/errors";
import { SetupError } from "../config/settings";
import type { Log } from "../log";
import type { Database, Db } from "./database";

/** Several servers may start together; the lock lets one migrate while the others wait. */
async function migrateAlone(pool: Pool, migrationsFolder: string) {
  const client = await pool.connect().catch((error: unknown) => {
    throw new SetupError(`DATABASE_URL: could not connect to PostgreSQL. ${messageOf(error)}`);
  });
  try {
    await client.query("select pg_advisory_lock(hashtext('frontdesk migrations'))");
    await migrate(drizzle({ client }), { migrationsFolder });
  } finally {
    client.release(true); // closing the connection frees the lock
  }
}

export async function openPostgres(
  connectionString: string,
  migrationsFolder: string,
  log: Log,
): Promise<Database> {
  const pool = new Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // Without both listeners, a dropped connection ends the process.
  const warn = (err: Error) => log.warn({ err }, "A database connection was lost");
  pool.on("error", warn);
  pool.on("connect", (client) => client.on("error", warn));

  await migrateAlone(pool, migrationsFolder);

  const open = (client: Pool | PoolClient): Db => drizzle({ client, casing: "snake_case" });
  const byConnection = new WeakMap<PoolClient, Db>();

  return {
    db: open(pool),
    // Given the pool, drizzle never returns a connection whose BEGIN failed, and forgets what it prepared.
    async transact(work) {
      const client = await pool.connect();
      const db = byConnection.get(client) ?? open(client);
      byConnection.set(client, db);
      return db.transaction(work).finally(() => client.release());
    },
    pool,
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
