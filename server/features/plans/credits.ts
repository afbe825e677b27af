import { and, eq, gt, gte, sum } from "drizzle-orm";
import type { Config } from "@/server/platform/config/config";
import { type Db, onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { lockPlan, planOf } from "./check-plan";
import { creditEntries, creditGrants } from "./tables";

/** Credits are counted by the calendar month, in UTC. */
export const monthStart = (now: Date, monthsLater = 0) =>
  new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + monthsLater));

/** What this month took from the plan's own credits, and what is left of the operator's grants. */
export async function readCredits(db: Db, teamId: string, now: Date) {
  const ofTeam = eq(creditEntries.teamId, teamId);
  const month = onlyRow(
    await db
      .select({ all: sum(creditEntries.credits), fromGrants: sum(creditEntries.fromGrants) })
      .from(creditEntries)
      .where(and(ofTeam, gte(creditEntries.createdAt, monthStart(now)))),
  );
  const granted = onlyRow(
    await db
      .select({ credits: sum(creditGrants.credits) })
      .from(creditGrants)
      .where(eq(creditGrants.teamId, teamId)),
  );
  const drawn = onlyRow(
    await db
      .select({ credits: sum(creditEntries.fromGrants) })
      .from(creditEntries)
      .where(and(ofTeam, gt(creditEntries.fromGrants, 0))),
  );
  return {
    usedOfPlan: Number(month.all) - Number(month.fromGrants),
    grantedLeft: Number(granted.credits) - Number(drawn.credits),
  };
}

async function balance(db: Db, teamId: string, now: Date, monthlyCredits: number) {
  if (monthlyCredits === Infinity) return { planLeft: Infinity, grantedLeft: 0 };
  const { usedOfPlan, grantedLeft } = await readCredits(db, teamId, now);
  return { planLeft: Math.max(0, monthlyCredits - usedOfPlan), grantedLeft };
}

export async function creditsLeft(db: Db, config: Config, teamId: string, now: Date) {
  const { allows } = await planOf(db, config, teamId);
  const { planLeft, grantedLeft } = await balance(db, teamId, now, allows.monthlyCredits);
  return planLeft + grantedLeft;
}

/** Records a charge, once for each `reference`. False if the team's credits don't cover it. */
export async function spendCredits(
  tx: Tx,
  charge: { teamId: string; reference: string; credits: number },
) {
  const { allows } = await lockPlan(tx, charge.teamId);
  if (await tx.$count(creditEntries, eq(creditEntries.reference, charge.reference))) return true;
  const { planLeft, grantedLeft } = await balance(tx, charge.teamId, tx.now, allows.monthlyCredits);
  const fromGrants = Math.max(0, charge.credits - planLeft);
  if (fromGrants > grantedLeft) return false;
  await tx
    .insert(creditEntries)
    .values({ ...charge, fromGrants, createdAt: tx.now })
    .onConflictDoNothing();
  return true;
}
