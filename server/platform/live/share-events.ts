import { setImmediate } from "node:timers/promises";
import { createAdapter } from "@socket.io/postgres-adapter";
import type { Pool } from "pg";
import type { Log } from "../log";
import type { Announcement, Sockets } from "./live";

/** Time for the other servers to answer a new one's hello. */
const GREETING_MS = 15_000;

/** Passes live events between the servers of one PostgreSQL. */
export async function shareEvents({ io, deliver, shareBy }: Sockets, pool: Pool, log: Log) {
  let hasListened = false;
  /** A server that has never heard of another has nobody to tell, which spares two statements a message. */
  let mayHaveCompany = false;
  const greetedUntil = performance.now() + GREETING_MS;
  const first = await pool.connect();

  /** The adapter takes one connection to listen on, and a new one whenever that ends. */
  async function connect() {
    const client = hasListened ? await pool.connect() : first;
    // The adapter would keep the dead one's place in the pool for good.
    client.once("end", () => client.release(true));
    // Other servers' events were missed meanwhile. A client refetches when it reconnects.
    if (hasListened) io.local.disconnectSockets(true);
    mayHaveCompany ||= hasListened;
    hasListened = true;
    return client;
  }

  const adapterPool = { connect, query: pool.query.bind(pool) } as Pool;
  const errorHandler = (err: Error) => log.warn({ err }, "Live events were interrupted");
  io.adapter(createAdapter(adapterPool, { errorHandler }));

  // What one transaction tells leaves together, and so arrives in order.
  const waiting: Announcement[] = [];
  shareBy((announcement) => {
    if (!mayHaveCompany && performance.now() > greetedUntil) return;
    if (waiting.push(announcement) === 1)
      queueMicrotask(() => io.serverSideEmit("told", waiting.splice(0)));
  });
  io.on("told", (announcements: Announcement[]) => {
    mayHaveCompany = true;
    announcements.forEach(deliver);
  });
  io.on("hello", () => {
    mayHaveCompany = true;
    io.serverSideEmit("told", []);
  });

  // Closed before it is listening, the adapter keeps its connection, and the server never stops.
  await setImmediate();
  await first.query("select 1");
  io.serverSideEmit("hello");
}
