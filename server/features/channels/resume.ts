import { and, eq, inArray, lt, or } from "drizzle-orm";
import { conversations } from "@/server/features/conversations/tables";
import type { Tx } from "@/server/platform/platform";
import { takeArrivalsJob } from "./inbound/take-arrivals";
import { isUnfinished, sendJob } from "./outbound/send";
import { arrivals, identities, sends } from "./tables";

/** Takes up what was waiting for one connection to be mended or, without one, for a server to start. */
export async function resumeConnection(tx: Tx, connectionId?: string) {
  const waiting = await tx
    .select({ identityId: identities.id })
    .from(identities)
    .leftJoin(conversations, eq(conversations.id, identities.conversationId))
    .where(
      and(
        connectionId ? eq(identities.connectionId, connectionId) : undefined,
        or(
          lt(identities.preparedSeq, conversations.lastSeq),
          inArray(identities.id, tx.select({ id: arrivals.identityId }).from(arrivals)),
          inArray(
            identities.id,
            tx.select({ id: sends.identityId }).from(sends).where(isUnfinished),
          ),
        ),
      ),
    );
  for (const key of waiting) {
    await tx.update(arrivals).set({ dueAt: tx.now }).where(eq(arrivals.identityId, key.identityId));
    await tx.enqueue(takeArrivalsJob, key);
    await tx.enqueue(sendJob, key);
  }
}
