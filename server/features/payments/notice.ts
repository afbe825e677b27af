import { tellWholeTeam } from "@/server/features/agents/tell-whole-team";
import type { Tx } from "@/server/platform/platform";
import type { PaymentAccount } from "./tables";

export const tellOfAccountProblem = (
  tx: Tx,
  { id, teamId }: PaymentAccount,
  title: string,
  message: string,
) => tellWholeTeam(tx, teamId, { type: "payment", key: `payment-account:${id}`, title, message });
