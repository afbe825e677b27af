// What became of a send.
import { and, eq } from "drizzle-orm";
import { teamNotice } from "@/server/features/agents/events";
import { defineJob } from "@/server/platform/jobs/job";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import type { Receipt } from "../channel";
import { findIdentity, type Reached } from "../correspondent";
import { identities, type SendRow, sends } from "../tables";

/** A receipt can outrun the reply that tells us its send's id. */
const RECEIPT_PATIENCE_MS = 35_000;

/** What each receipt may follow. A late "delivered" does not undo "read", nor a failure either of them. */
const FOLLOWS: Record<Receipt["state"], SendRow["state"][]> = {
  failed: ["sent"],
  delivered: ["sent", "failed"],
  read: ["sent", "failed", "delivered"],
};

export async function changeSend(
  tx: Tx,
  { agent, channel, identity: { conversationId } }: Reached,
  { id }: SendRow,
  changes: Partial<SendRow>,
) {
  await tx.update(sends).set(changes).where(eq(sends.id, id));
  if (!conversationId) return;
  tx.tell(rooms.team(agent.teamId), "chatChanged", { agentId: agent.id, conversationId });
  if (changes.state !== "failed") return;
  await tx.record(teamNotice, {
    agentId: agent.id,
    conversationId,
    type: "chat",
    key: `undelivered:${conversationId}:${tx.now.toDateString()}`,
    title: `A reply on ${channel.title} was not delivered`,
    message: changes.cause ?? "",
  });
}

/** False if no send has that id. */
async function applyReceipt(tx: Tx, connectionId: string, { id, state, cause }: Receipt) {
  const [found] = await tx
    .select({ send: sends })
    .from(sends)
    .innerJoin(identities, eq(identities.id, sends.identityId))
    .where(and(eq(identities.connectionId, connectionId), eq(sends.providerId, id)))
    .for("no key update", { of: sends });
  const reached = found && (await findIdentity(tx, found.send));
  if (!reached) return false;
  if (FOLLOWS[state].includes(found.send.state))
    await changeSend(tx, reached, found.send, { state, cause: cause ?? null });
  return true;
}

export const lateReceiptJob = defineJob<{ connectionId: string; sealedReceipt: string }>({
  name: "channels.late-receipt",
  lane: "quick",
  run: ({ transact, secrets }, { connectionId, sealedReceipt }) =>
    transact((tx) =>
      applyReceipt(tx, connectionId, JSON.parse(secrets.unseal(sealedReceipt)) as Receipt),
    ),
});

export async function noteReceipt(tx: Tx, connectionId: string, receipt: Receipt) {
  if (await applyReceipt(tx, connectionId, receipt)) return;
  await tx.enqueue(
    lateReceiptJob,
    { connectionId, sealedReceipt: tx.secrets.seal(JSON.stringify(receipt)) },
    { startAt: new Date(tx.now.getTime() + RECEIPT_PATIENCE_MS) },
  );
}
