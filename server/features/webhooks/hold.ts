import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import type { Seat } from "@/server/features/accounts/members";
import { tellWholeTeam } from "@/server/features/agents/tell-whole-team";
import type { Tx } from "@/server/platform/platform";
import { webhooks } from "./tables";

/** The address may be their own, and they may no longer have the team's customers sent to it. */
export async function holdWebhooksOf(tx: Tx, { teamId, accountId }: Seat) {
  const theirs = and(eq(webhooks.teamId, teamId), eq(webhooks.addressedBy, accountId));
  const held = await tx
    .update(webhooks)
    .set({ isEnabled: false, isHeld: true })
    .where(and(theirs, eq(webhooks.isEnabled, true)))
    .returning({ id: webhooks.id });
  if (held.length === 0) return;
  // It names nobody, since it would outlast their account.
  await tellWholeTeam(tx, teamId, {
    type: "webhook",
    key: `webhooks-held:${randomUUID()}`,
    title: held.length === 1 ? "A webhook was paused" : `${held.length} webhooks were paused`,
    message:
      "Whoever chose the address is no longer an admin here. An admin can check it and switch it back on.",
  });
}
