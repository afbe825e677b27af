import { eq } from "drizzle-orm";
import { teamNotice } from "@/server/features/agents/events";
import { agents } from "@/server/features/agents/tables";
import type { Tx } from "@/server/platform/platform";
import type { NotificationType } from "@/shared/contracts/notifications";
import type { PaymentAccount } from "./tables";

/** Notifications belong to an agent, so news of the whole team's money goes to its first. */
export async function tellTeam(
  tx: Tx,
  teamId: string,
  notice: { type: NotificationType; key: string; title: string; message: string },
) {
  const [agent] = await tx
    .select({ agentId: agents.id })
    .from(agents)
    .where(eq(agents.teamId, teamId))
    .orderBy(agents.createdAt)
    .limit(1);
  if (agent) await tx.record(teamNotice, { ...agent, ...notice });
}

export const tellOfAccountProblem = (
  tx: Tx,
  { id, teamId }: PaymentAccount,
  title: string,
  message: string,
) => tellTeam(tx, teamId, { type: "payment", key: `payment-account:${id}`, title, message });
