// Keeps one server reading each account that has to be polled.
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, inArray, isNull } from "drizzle-orm";
import { alone } from "@/server/platform/database/alone";
import { defineService, type Platform } from "@/server/platform/platform";
import { ChannelFault, type Receive } from "./channel";
import { storeEvents } from "./inbound/store-events";
import { noteBroken, openLine } from "./line";
import { channelOf, channels } from "./registry";
import { connections, isConnected } from "./tables";

/** How soon another server's change is noticed, or its work taken over. */
const REVIEW_MS = 5000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

const isPolled = () =>
  and(
    inArray(
      connections.kind,
      channels.flatMap((channel) => (channel.listen ? channel.kind : [])),
    ),
    isConnected,
    isNull(connections.fault),
  );

async function keepListening(platform: Platform, connectionId: string, stop: AbortSignal) {
  for (let pauseMs = FIRST_PAUSE_MS; !stop.aborted;) {
    // Read each time, for its latest progress.
    const [connection] = await platform.db
      .select()
      .from(connections)
      .where(and(eq(connections.id, connectionId), isPolled()));
    if (!connection) return;
    const startedAt = performance.now();
    let askedMs = 0;
    try {
      const line = openLine(platform.actingFor(connection.agentId), connection);
      const receive: Receive = (...batch) => storeEvents(line.platform, connection, ...batch);
      await channelOf(connection).listen?.(line, receive, stop);
    } catch (err) {
      if (stop.aborted) return;
      if (err instanceof ChannelFault && err.kind === "broken")
        return noteBroken(platform, connection, err);
      if (err instanceof ChannelFault) askedMs = (err.retryInSeconds ?? 0) * 1000;
      platform.log.warn({ err, connectionId }, "A channel could not be read");
    }
    if (performance.now() - startedAt > LONGEST_PAUSE_MS) pauseMs = FIRST_PAUSE_MS;
    await sleep(Math.max(pauseMs, askedMs), null, { signal: stop }).catch(() => undefined);
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
  }
}

function openListeners(platform: Platform) {
  /** By connection and the time of its details, so that new details start afresh. */
  const running = new Map<string, { stopper: AbortController; ended: Promise<unknown> }>();
  let isClosed = false;

  function start(key: string, connectionId: string) {
    const stopper = new AbortController();
    const ended = alone(platform, `listen ${connectionId}`, (lost) =>
      keepListening(platform, connectionId, AbortSignal.any([stopper.signal, lost])),
    )
      .catch((err: unknown) => platform.log.warn({ err, connectionId }, "Listening failed"))
      .finally(() => running.delete(key));
    running.set(key, { stopper, ended });
  }

  async function compare() {
    const { id, connectedAt } = connections;
    const rows = await platform.db.select({ id, connectedAt }).from(connections).where(isPolled());
    const wanted = new Map(rows.map((row) => [`${row.id} ${+row.connectedAt}`, row.id]));
    for (const [key, { stopper }] of running) if (!wanted.has(key)) stopper.abort();
    for (const [key, connectionId] of wanted)
      if (!isClosed && !running.has(key)) start(key, connectionId);
  }

  function review() {
    if (!isClosed) platform.inBackground("Reviewing channels", compare);
  }

  const timer = setInterval(review, REVIEW_MS);
  return {
    review,
    async close() {
      isClosed = true;
      clearInterval(timer);
      for (const { stopper } of running.values()) stopper.abort();
      await Promise.all([...running.values()].map(({ ended }) => ended));
    },
  };
}

export const listeners = defineService({ open: openListeners, close: (opened) => opened.close() });
