// An agent that nobody owns, such as a draft, is in a team that has no members. No page or call
// finds it by its id or username, so it meets no visitor and spends nobody's credits.
import { and, eq, type SQL } from "drizzle-orm";
import { teams } from "@/server/features/accounts/tables";
import { type Db, onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { type AgentRow, agents } from "./tables";
import type { AgentChanges } from "./update-agent";

export const UNOWNED_TEAM_ID = "00000000-0000-4000-8000-000000000000";

export const isUnowned = (which: SQL) => and(eq(agents.teamId, UNOWNED_TEAM_ID), which);

export async function findUnownedAgent(db: Db, username: string) {
  const [agent] = await db
    .select()
    .from(agents)
    .where(isUnowned(eq(agents.username, username)));
  return agent;
}

export async function createUnownedAgent(
  tx: Tx,
  fields: Pick<AgentRow, "name" | "username"> & AgentChanges,
) {
  const createdAt = tx.now;
  await tx
    .insert(teams)
    .values({ id: UNOWNED_TEAM_ID, name: "Unowned agents", createdAt })
    .onConflictDoNothing();
  const row = { ...fields, teamId: UNOWNED_TEAM_ID, model: "built-in", createdAt };
  return onlyRow(await tx.insert(agents).values(row).returning());
}
