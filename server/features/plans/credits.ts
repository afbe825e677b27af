import { and, eq, gte, sum } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { lockPlan, planOf } from "./check-plan";
import { creditEntries } from "./tables";

/** What is left of this calendar month's credits (UTC). */
export async function creditsLeft(db: Db, teamId: string, now: Date) {
  const { monthlyCredits } = (await planOf(db, teamId)).allows;
  if (monthlyCredits === Infinity) return Infinity;

  const monthStart = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth()));
  const [spent] = await db
    .select({ credits: sum(creditEntries.credits) })
    .from(creditEntries)
    .where(and(eq(creditEntries.teamId, teamId), gte(creditEntries.createdAt, monthStart)));
  return monthlyCredits - Number(spent?.credits ?? 0);
}

/** Records a charge, once for each `reference`. False if the team's credits don't cover it. */
export async function spendCredits(
  tx: Tx,
  charge: { teamId: string; reference: string; credits: number },
) {
  await lockPlan(tx, charge.teamId);
  if (await tx.$count(creditEntries, eq(creditEntries.reference, charge.reference))) return true;
  if ((await creditsLeft(tx, charge.teamId, tx.now)) < charge.credits) return false;
  await tx
    .insert(creditEntries)
    .values({ ...charge, createdAt: tx.now })
    .onConflictDoNothing();
  return true;
}
