import { drizzle, NodePgSession, NodePgTransaction } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import { PgDialect } from "drizzle-orm/pg-core";
import { Client, Pool, type PoolClient } from "pg";
import { messageOf } from "@/shared/contracts/errors";
import { SetupError } from "../config/settings";
import type { Log } from "../log";
import { type Database, type Db, type Statement, together } from "./database";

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

const casing = "snake_case";
const dialect = new PgDialect({ casing });
/** A connection keeps its session, and with it what was prepared there. */
const sessions = new WeakMap<PoolClient, Db["_"]["session"]>();

/** drizzle's own waits for BEGIN alone, and never returns a connection whose BEGIN failed. */
async function transact<Result>(
  pool: Pool,
  work: (tx: Db) => Promise<Result>,
  last: () => Statement | undefined,
) {
  const client = await pool.connect();
  const session = sessions.get(client) ?? new NodePgSession(client, dialect, undefined);
  sessions.set(client, session);
  const run = async () => work(new NodePgTransaction(dialect, session, undefined));
  try {
    const [, result] = await together(client.query("begin"), run());
    const statement = last();
    // If it fails, PostgreSQL takes the commit for a rollback.
    await together(statement && client.query(statement), client.query("commit"));
    client.release();
    return result;
  } catch (error) {
    // A connection that cannot roll back is closed.
    await client.query("rollback").then(
      () => client.release(),
      () => client.release(true),
    );
    throw error;
  }
}

/** Statements that are made together leave in one write. Each write wakes PostgreSQL, and is most of a short statement's cost. */
function writeInBatches(client: PoolClient) {
  if (!(client instanceof Client)) return;
  const { stream } = client.connection;
  const query = client.query.bind(client) as (...given: unknown[]) => unknown;
  Object.assign(client, {
    query(...given: unknown[]) {
      stream.cork();
      process.nextTick(() => stream.uncork());
      return query(...given);
    },
  });
}

export async function openPostgres(
  connectionString: string,
  migrationsFolder: string,
  log: Log,
): Promise<Database> {
  // In a pipeline, a statement leaves without waiting for the answer to the one before.
  const pool = new Pool({ connectionString, connectionTimeoutMillis: 10_000, pipeline: true });
  // Without both listeners, a dropped connection ends the process.
  const warn = (err: Error) => log.warn({ err }, "A database connection was lost");
  pool.on("error", warn);
  pool.on("connect", (client) => writeInBatches(client.on("error", warn)));

  await migrateAlone(pool, migrationsFolder);

  return {
    db: drizzle({ client: pool, casing }),
    transact: (work, _party, last) => transact(pool, work, last),
    pool,
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
