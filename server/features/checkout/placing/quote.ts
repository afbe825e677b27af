import type { AgentRow } from "@/server/features/agents/tables";
import { requireDiscount } from "@/server/features/catalog/discounts";
import { availableMethods } from "@/server/features/payments/accounts";
import { readTerms } from "@/server/features/payments/terms";
import type { Config } from "@/server/platform/config/config";
import type { Db } from "@/server/platform/database/database";
import type { OrderMethod } from "@/shared/contracts/orders";
import type { Money } from "@/shared/money/money";
import { totalOf } from "@/shared/money/order-total";

export interface Wanted {
  agent: AgentRow;
  price: Money;
  shipping: number;
  quantity: number;
  discountCode?: string;
}

/** The one calculation behind both what a buyer is shown and what they are charged. */
export async function quote(
  db: Db,
  config: Config,
  now: Date,
  { agent, price, shipping, quantity, discountCode }: Wanted,
) {
  const { currency } = price;
  const discount = discountCode
    ? await requireDiscount(db, now, { agentId: agent.id, code: discountCode, currency })
    : undefined;
  const amounts = {
    ...totalOf({ unitPrice: price.minor, quantity, shipping, discount }),
    currency,
  };
  const terms = await readTerms(db, agent.teamId);
  const methods: OrderMethod[] =
    amounts.total === 0
      ? ["free"]
      : await availableMethods(db, config, agent.teamId, terms, currency);
  return { amounts, methods, terms, discountId: discount?.id };
}
