import { requireAgent } from "@/server/features/agents/find-agent";
import { requireProvedPerson } from "@/server/features/leads/prove-address";
import { alias, route } from "@/server/platform/http/route";
import type { Platform } from "@/server/platform/platform";
import { isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import * as checkoutContracts from "@/shared/contracts/checkout";
import * as contracts from "@/shared/contracts/orders";
import { invalidInput } from "@/shared/errors";
import {
  lockOrder,
  presentOrder,
  presentToBuyer,
  requireOrder,
  requireOrderByToken,
} from "./find-order";
import {
  cancelEventDate,
  cancelOrder,
  cutHoldShort,
  fulfilOrder,
  markPaidByHand,
  refundOrder,
} from "./manage-orders";
import { issueDownloadLink, presentOrderPage } from "./order-page";
import { exportOrders } from "./reports/export-orders";
import { readIncome } from "./reports/income";
import { listOrders } from "./reports/list-orders";
import { prepareTransfer, submitTransfer } from "./settling/crypto";
import { settleJob } from "./settling/settle-order";

/** The order as its provider now has it. If the provider can't be asked, as we last knew it. */
async function readFresh(platform: Platform, orderToken: string) {
  const { id, holdEndsAt } = await requireOrderByToken(platform.db, orderToken);
  const rate = { of: "payment checks", by: id, limit: 20, period: "a minute" } as const;
  if (holdEndsAt && (await isWithinRate(platform.db, platform.now(), rate)))
    await settleJob.run(platform, { orderId: id });
  return requireOrderByToken(platform.db, orderToken);
}

const submitTransferRoute = route(checkoutContracts.submitTransferContract, async (call) => {
  await submitTransfer(call, await requireOrderByToken(call.db, call.input.orderToken), call.input);
  return presentOrder(await readFresh(call, call.input.orderToken));
});

export const buyerRoutes = [
  route(checkoutContracts.orderPageContract, async (call) =>
    presentOrderPage(call, await readFresh(call, call.input.orderToken)),
  ),

  route(checkoutContracts.abandonOrderContract, ({ transact, input }) =>
    transact(async (tx) =>
      cutHoldShort(tx, await lockOrder(tx, (await requireOrderByToken(tx, input.orderToken)).id)),
    ),
  ),

  route(checkoutContracts.downloadLinkContract, ({ transact, input }) =>
    transact(async (tx) => issueDownloadLink(tx, await requireOrderByToken(tx, input.orderToken))),
  ),

  route(checkoutContracts.prepareTransferContract, async (call) =>
    prepareTransfer(call, await requireOrderByToken(call.db, call.input.orderToken), call.input),
  ),

  submitTransferRoute,
  alias("product/createCryptoBookingOrder", submitTransferRoute),
  alias("calendar/createCryptoBookingOrder", submitTransferRoute),

  route(checkoutContracts.orderStatusContract, async ({ db, secrets, actor, input }) =>
    presentToBuyer(secrets, await requireOrder(db, actor, input.orderId)),
  ),

  route(checkoutContracts.ownOrdersContract, async ({ db, secrets, actor, input }) => {
    await requireAgent(db, actor, input.agentId);
    const email =
      actor.kind === "member" ? input.userId : (await requireProvedPerson(db, actor)).email;
    if (!email) throw invalidInput("userId is required.");
    const { rows, nextCursor } = await listOrders(db, { ...input, email });
    return { rows: rows.map((order) => presentToBuyer(secrets, order)), nextCursor };
  }),
];

export const sellerRoutes = [
  route(contracts.listOrdersContract, async ({ db, actor, input }) => {
    await requireAgent(db, actor, input.agentId);
    const { rows, nextCursor } = await listOrders(db, input);
    return { rows: rows.map(presentOrder), nextCursor };
  }),

  route(contracts.exportOrdersContract, async ({ db, now, actor, input }) => {
    const { username } = await requireAgent(db, actor, input.agentId);
    return {
      fileName: `${username}-orders-${now().toISOString().slice(0, 10)}.csv`,
      csv: await exportOrders(db, input),
    };
  }),

  route(contracts.markPaidContract, ({ transact, actor, input }) =>
    transact((tx) => markPaidByHand(tx, actor, input)),
  ),
  route(contracts.fulfilOrderContract, ({ transact, actor, input }) =>
    transact((tx) => fulfilOrder(tx, actor, input)),
  ),
  route(contracts.cancelOrderContract, ({ transact, actor, input }) =>
    transact((tx) => cancelOrder(tx, actor, input)),
  ),
  route(contracts.refundOrderContract, ({ transact, actor, input }) =>
    transact((tx) => refundOrder(tx, actor, input)),
  ),
  route(contracts.cancelEventContract, ({ transact, actor, input }) =>
    transact((tx) => cancelEventDate(tx, actor, input)),
  ),

  route(contracts.incomeContract, async ({ db, now, actor, input }) => {
    if (input.agentId) await requireAgent(db, actor, input.agentId);
    return readIncome(db, now(), { ...input, teamId: actor.teamId });
  }),
];
