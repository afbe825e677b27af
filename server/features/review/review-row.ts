import { eq } from "drizzle-orm";
import type { AgentRow } from "@/server/features/agents/tables";
import { type Db, onlyRow } from "@/server/platform/database/database";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { reviews } from "./tables";

export async function findReview(db: Db, agentId: string) {
  const [row] = await db.select().from(reviews).where(eq(reviews.agentId, agentId));
  return row;
}

/** Take it before the brain and the diary. */
export async function lockReview(tx: Tx, agentId: string) {
  const row = tx.insert(reviews).values({ agentId });
  return onlyRow(
    await row.onConflictDoUpdate({ target: reviews.agentId, set: { agentId } }).returning(),
  );
}

export async function saveReview(
  tx: Tx,
  agent: AgentRow,
  changes: Partial<typeof reviews.$inferInsert>,
) {
  await tx.update(reviews).set(changes).where(eq(reviews.agentId, agent.id));
  tx.tell(rooms.team(agent.teamId), "reviewUpdated", { agentId: agent.id });
}
