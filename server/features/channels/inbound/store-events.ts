import { eq } from "drizzle-orm";
import { storable } from "@/server/platform/calls/storable";
import type { Platform, Tx } from "@/server/platform/platform";
import type { ChannelEvent, Incoming, Memory } from "../channel";
import { saveIdentity } from "../correspondent";
import { noteReceipt } from "../outbound/receipts";
import { arrivals, type ConnectionRow, connections, seenEvents } from "../tables";
import { type Arrived, keepFilesAtHand } from "./files";
import { takeArrivalsJob } from "./take-arrivals";

/** An echo of our own send can outrun the reply that tells us its id. */
const ECHO_PATIENCE_MS = 3000;

async function storeOnce(tx: Tx, connectionId: string, event: Arrived) {
  const first = await tx
    .insert(seenEvents)
    .values({ connectionId, idHash: tx.secrets.markOf(event.id), seenAt: tx.now })
    .onConflictDoNothing()
    .returning();
  if (first.length === 0) return undefined;
  const { id: identityId } = await saveIdentity(tx, connectionId, event.from);
  await tx.insert(arrivals).values({
    identityId,
    sealedEvent: tx.secrets.seal(JSON.stringify(event)),
    // A sender's clock must not hold a reply window open.
    sentAt: new Date(Math.min(event.sentAt || Infinity, tx.now.getTime())),
    dueAt: new Date(tx.now.getTime() + (event.kind === "echo" ? ECHO_PATIENCE_MS : 0)),
  });
  return identityId;
}

/** Stores a whole batch or none of it. What was stored before is passed over. */
export async function storeEvents(
  platform: Platform,
  { id: connectionId, agentId }: ConnectionRow,
  events: ChannelEvent[],
  progress?: Memory,
) {
  const arrived: Arrived[] = [];
  for (const event of events.filter((each): each is Incoming => each.kind !== "receipt"))
    arrived.push(storable(await keepFilesAtHand(platform, agentId, event)) as Arrived);

  await platform.transact(async (tx) => {
    // The row's lock keeps two batches from taking the same people or sends in opposite orders.
    const changes = { progress, lastHeardAt: arrived.length > 0 ? tx.now : undefined };
    const isOurs = eq(connections.id, connectionId);
    if (changes.progress ?? changes.lastHeardAt)
      await tx.update(connections).set(changes).where(isOurs);
    else if (events.length > 1)
      await tx.select({}).from(connections).where(isOurs).for("no key update");
    const identityIds = new Set<string | undefined>();
    for (const event of arrived) identityIds.add(await storeOnce(tx, connectionId, event));
    for (const identityId of identityIds)
      if (identityId) await tx.enqueue(takeArrivalsJob, { identityId });
    for (const event of events)
      if (event.kind === "receipt") await noteReceipt(tx, connectionId, event);
  });
}
