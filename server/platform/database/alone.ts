import { Client } from "pg";
import { defineService, type Platform } from "../platform";

/** So that PostgreSQL frees the locks of a machine that has vanished within about a minute. */
const NOTICE_SILENCE =
  "set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3";

/** One connection holds all of this server's locks, which so end when its process does. */
function openLocks({ config, log }: Platform) {
  let session: Promise<{ client: Client; lost: AbortSignal }> | undefined;

  async function connect(connectionString: string) {
    const client = new Client({ connectionString, keepAlive: true, pipeline: true });
    const loss = new AbortController();
    client.on("error", (err) => log.warn({ err }, "The connection that holds locks was lost"));
    client.on("end", () => {
      session = undefined;
      loss.abort();
    });
    await client.connect();
    await client.query(NOTICE_SILENCE);
    return { client, lost: loss.signal };
  }

  return {
    /** The last in line for each name. A session may take its own lock twice, so they wait here. */
    lines: new Map<string, Promise<unknown>>(),
    session: () => config.DATABASE_URL && (session ??= connect(config.DATABASE_URL)),
    close: async () => (await session?.catch(() => undefined))?.client.end(),
  };
}

const locks = defineService({ open: openLocks, close: (opened) => opened.close() });

type Work = (lost: AbortSignal) => Promise<unknown>;

async function underLock(platform: Platform, name: string, work: Work) {
  const session = await platform.service(locks).session();
  const { client, lost } = session || { lost: new AbortController().signal };
  const ask = async (action: string) => {
    const statement = `select ${action}(hashtextextended($1, 0)) as "isDone"`;
    return !client || (await client.query<{ isDone: boolean }>(statement, [name])).rows[0]?.isDone;
  };
  if (!(await ask("pg_try_advisory_lock"))) return false;
  try {
    await work(lost);
    return true;
  } finally {
    if (!lost.aborted) await ask("pg_advisory_unlock");
  }
}

/**
 * Runs `work` after whatever this server is doing under the same name. False, with nothing done, if
 * another server is doing that. The signal says that the lock was lost with its connection.
 */
export function alone(platform: Platform, name: string, work: Work) {
  const { lines } = platform.service(locks);
  const turn = (lines.get(name) ?? Promise.resolve()).then(() => underLock(platform, name, work));
  const over = turn
    .catch(() => undefined)
    .finally(() => lines.get(name) === over && lines.delete(name));
  lines.set(name, over);
  return turn;
}
