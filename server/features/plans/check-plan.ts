import { eq } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/errors";
import { type Allowance, type Extra, PLANS, UNLIMITED } from "./plans";
import { teamPlans } from "./tables";

const selectPlan = (db: Db, teamId: string) =>
  db.select().from(teamPlans).where(eq(teamPlans.teamId, teamId));

const toPlan = ([row]: (typeof teamPlans.$inferSelect)[]) => (row ? PLANS[row.planId] : UNLIMITED);

export const planOf = async (db: Db, teamId: string) => toPlan(await selectPlan(db, teamId));

/** Holds the plan until the transaction ends, so that two requests cannot both take the last place. */
export const lockPlan = async (tx: Tx, teamId: string) =>
  toPlan(await selectPlan(tx, teamId).for("update"));

/** Call it in the transaction that adds the thing. */
export async function assertRoomInPlan(
  tx: Tx,
  teamId: string,
  allowance: Exclude<Allowance, "monthlyCredits">,
  countInUse: () => Promise<number>,
) {
  const { name, allows } = await lockPlan(tx, teamId);
  if (allows[allowance] === Infinity || (await countInUse()) < allows[allowance]) return;
  throw new AppError(
    403,
    "plan_limit",
    `You've reached the ${name} plan's limit on ${allowance}: ${allows[allowance]}.`,
  );
}

const EXTRA_NAMES: Record<Extra, string> = {
  analytics: "analytics",
  resync: "automatic re-sync",
  webhooks: "webhooks",
  customDomain: "a custom domain",
};

export const planIncludes = async (db: Db, teamId: string, extra: Extra) =>
  (await planOf(db, teamId)).extras.some((each) => each === extra);

export async function assertPlanIncludes(db: Db, teamId: string, extra: Extra) {
  if (await planIncludes(db, teamId, extra)) return;
  const { name } = await planOf(db, teamId);
  throw new AppError(403, "plan_limit", `The ${name} plan doesn't include ${EXTRA_NAMES[extra]}.`);
}
