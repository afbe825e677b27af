import { eq } from "drizzle-orm";
import { tokens } from "@/server/features/accounts/tables";
import { lockAgent } from "@/server/features/agents/find-agent";
import { type AgentRow, agents } from "@/server/features/agents/tables";
import { filesReleased } from "@/server/features/catalog/events";
import { orders } from "@/server/features/checkout/tables";
import type { Member } from "@/server/platform/actor";
import { assertRole } from "@/server/platform/http/access";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/errors";
import { listStoredFiles } from "./stored-files";

/** An order is all that ties money to its buyer, so it must outlive any that is still moving. */
async function assertMoneyIsSettled(tx: Tx, { id, name }: AgentRow) {
  // Locked, so that no refund can start between this look and the deletion.
  const sales = await tx
    .select({ status: orders.status, refund: orders.refund, nextCheckAt: orders.nextCheckAt })
    .from(orders)
    .where(eq(orders.agentId, id))
    .for("update");
  const refuse = (reason: string) =>
    new AppError(409, "money_unsettled", `${name} can't be deleted yet: ${reason}`);

  if (sales.some(({ status }) => status === "pending"))
    throw refuse("an order is awaiting payment. Cancel it or mark it paid in Orders.");
  if (sales.some(({ refund }) => refund && refund !== "done"))
    throw refuse("a refund has not reached its buyer. Follow it up in Orders.");
  if (sales.some(({ nextCheckAt }) => nextCheckAt))
    throw refuse("an abandoned checkout may still be paid, for up to 4 days. Pause it until then.");
}

/** The files go after the commit, in jobs that outlast a crash. */
async function releaseFiles(tx: Tx, agent: AgentRow) {
  const { images, downloads } = await listStoredFiles(tx, agent);
  await tx.record(filesReleased, { images });
  for (const { key } of downloads) await tx.record(filesReleased, { images: [], fileKey: key });
}

/** Every feature's rows cascade from the agent's, the brain's vectors among them. */
export async function deleteAgent(tx: Tx, actor: Member, agentId: string) {
  assertRole(actor.role, "admin");
  const agent = await lockAgent(tx, actor, agentId);
  await assertMoneyIsSettled(tx, agent);
  await releaseFiles(tx, agent);
  await tx.delete(tokens).where(eq(tokens.agentId, agentId));
  await tx.delete(agents).where(eq(agents.id, agentId));
  tx.tell(rooms.team(agent.teamId), "agentsUpdated", { agentId });
  tx.tell(rooms.team(agent.teamId), "notificationsRead", {});
}
