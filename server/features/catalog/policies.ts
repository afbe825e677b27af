import { eq, sql } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import type { Tx } from "@/server/platform/platform";
import { type Policy, type PolicyId, policyIdSchema } from "@/shared/contracts/catalog/policies";
import { invalidInput } from "@/shared/contracts/errors";
import { translatable } from "@/shared/labels/labels";
import { announceChange } from "./events";
import { policies } from "./tables";

const TITLES: Record<PolicyId, string> = {
  refunds: translatable("Refund policy"),
  shipping: translatable("Shipping policy"),
  cancellation: translatable("Cancellation policy"),
  privacy: translatable("Privacy policy"),
  terms: translatable("Terms and conditions"),
};

const policiesOf = prepared("find_policies", (db) =>
  db
    .select()
    .from(policies)
    .where(eq(policies.agentId, sql.placeholder("agentId"))),
);

/** All five, written or not. */
export async function readPolicies(db: Db, agentId: string): Promise<Policy[]> {
  const stored = await policiesOf(db).execute({ agentId });
  return policyIdSchema.options.map((policyId) => ({
    policyId,
    title: TITLES[policyId],
    enabled: false,
    content: "",
    ...stored.find((policy) => policy.policyId === policyId),
  }));
}

export async function savePolicy(tx: Tx, actor: Member, policy: typeof policies.$inferInsert) {
  const agent = await requireAgent(tx, actor, policy.agentId);
  if (policy.enabled && !policy.content)
    throw invalidInput("Write the policy before turning it on.");
  await tx
    .insert(policies)
    .values(policy)
    .onConflictDoUpdate({ target: [policies.agentId, policies.policyId], set: policy });
  await announceChange(tx, agent, policy.policyId);
}
