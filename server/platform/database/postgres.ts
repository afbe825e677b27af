import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import { Pool } from "pg";
import { messageOf } from "@/shared/errors";
import { SetupError } from "../config/settings";
import type { Log } from "../log";
import type { Database } from "./database";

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

  return {
    db: drizzle({ client: pool, casing: "snake_case" }),
    pool,
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
