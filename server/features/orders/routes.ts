import { requireAgent } from "@/server/features/agents/find-agent";
import {
  findProvedPerson,
  requireAddress,
  requireVisitor,
} from "@/server/features/leads/prove-address";
import { whoCancels } from "@/server/features/scheduling/bookings/change-booking";
import { requireBooking } from "@/server/features/scheduling/bookings/find-booking";
import type { Member } from "@/server/platform/actor";
import { route, writing } from "@/server/platform/calls/route";
import type { Platform } from "@/server/platform/platform";
import { assertWithinRate, isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import * as ownOrderContracts from "@/shared/contracts/orders/own-orders";
import { exportMovementsContract, incomeContract } from "@/shared/contracts/orders/books";
import * as contracts from "@/shared/contracts/orders/orders";
import { balanceOf } from "./books/sums";
import { findOrderOfBooking, requireOrder, requireOrderByToken } from "./find-order";
import { giveUp } from "./give-up";
import { cancelEventDate, cancelOrder, fulfilOrder, markPaidByHand } from "./manage-orders";
import { issueDownloadLink, presentOrderPage, providerCheckout } from "./order-page";
import { eraseBuyer } from "./personal-data";
import { payNow } from "./placing/pay-now";
import { presentOrder, presentToBuyer } from "./present-order";
import { refundOrder, resolveRefund, sendRefundAgain } from "./refunds/manage-refunds";
import { moneyIfCancelled } from "./refunds/refund-rule";
import { exportMovements } from "./reports/export-movements";
import { exportOrders } from "./reports/export-orders";
import { readIncome } from "./reports/income";
import { listOrders, listRecentOrders } from "./reports/list-orders";
import { prepareTransfer, submitTransfer } from "./settling/crypto";
import { settleJob } from "./settling/settle-order";

const checksOf = (orderId: string) =>
  ({ of: "payment checks", by: orderId, limit: 30, period: "a minute" }) as const;

/** The order as its provider now has it. If the provider can't be asked, as we last knew it. */
async function readFresh(platform: Platform, orderToken: string) {
  const order = await requireOrderByToken(platform.db, orderToken);
  const { id, holdEndsAt, reference } = order;
  if (
    balanceOf(order) > 0 &&
    (holdEndsAt ?? reference) &&
    (await isWithinRate(platform.db, platform.now(), checksOf(id)))
  )
    await settleJob.run(platform, { orderId: id });
  return requireOrderByToken(platform.db, orderToken);
}

export const buyerRoutes = [
  route(ownOrderContracts.orderPageContract, async (call) =>
    presentOrderPage(call, await readFresh(call, call.input.orderToken)),
  ),

  route(ownOrderContracts.abandonOrderContract, async (call) => {
    const { id, status, isAbandoned } = await requireOrderByToken(call.db, call.input.orderToken);
    if (status === "pending" && !isAbandoned) await giveUp(call, id);
  }),

  route(ownOrderContracts.payNowContract, async (call) => {
    const order = await requireOrderByToken(call.db, call.input.orderToken);
    await assertWithinRate(call.db, call.now(), checksOf(order.id));
    return providerCheckout(call, await payNow(call, order, call));
  }),

  route(ownOrderContracts.bookingOrderContract, async ({ db, secrets, now, actor, input }) => {
    const { booking } = await requireBooking(db, secrets, actor, input);
    const order = await findOrderOfBooking(db, booking.id);
    if (!order) return null;
    return {
      ...presentToBuyer(secrets, order),
      ...moneyIfCancelled(order, booking, whoCancels(actor, input), now()),
    };
  }),

  route(ownOrderContracts.downloadLinkContract, ({ transact, input }) =>
    transact(async (tx) =>
      issueDownloadLink(tx, await requireOrderByToken(tx, input.orderToken), input.lineId),
    ),
  ),

  route(ownOrderContracts.prepareTransferContract, async (call) =>
    prepareTransfer(call, await requireOrderByToken(call.db, call.input.orderToken), call.input),
  ),

  route(ownOrderContracts.submitTransferContract, async (call) => {
    await submitTransfer(
      call,
      await requireOrderByToken(call.db, call.input.orderToken),
      call.input,
    );
    return presentOrder(await readFresh(call, call.input.orderToken));
  }),

  route(ownOrderContracts.orderStatusContract, async ({ db, secrets, actor, input }) =>
    presentToBuyer(secrets, await requireOrder(db, actor, input.orderId)),
  ),

  route(ownOrderContracts.recentOrdersContract, async ({ db, secrets, actor }) => {
    const visitor = requireVisitor(actor);
    const provedEmail = (await findProvedPerson(db, visitor))?.email;
    const own = await listRecentOrders(db, { ...visitor, provedEmail });
    return { orders: own.map((order) => presentToBuyer(secrets, order)), isProved: !!provedEmail };
  }),

  route(ownOrderContracts.ownOrdersContract, async ({ db, secrets, actor, input }) => {
    const { teamId } = await requireAgent(db, actor, input.agentId);
    const email = await requireAddress(db, actor, input.userId);
    const { rows, nextCursor } = await listOrders(db, { ...input, teamId, email });
    return { rows: rows.map((order) => presentToBuyer(secrets, order)), nextCursor };
  }),
];

/** Refuses another team's agent. */
async function nameExport(
  { db, now, actor, input }: Platform & { actor: Member; input: { agentId?: string } },
  subject: string,
) {
  const name = input.agentId ? (await requireAgent(db, actor, input.agentId)).username : "team";
  return `${name}-${subject}-${now().toISOString().slice(0, 10)}.csv`;
}

export const sellerRoutes = [
  route(contracts.listOrdersContract, async ({ db, actor, input }) => {
    if (input.agentId) await requireAgent(db, actor, input.agentId);
    const { rows, nextCursor } = await listOrders(db, { ...input, teamId: actor.teamId });
    return { rows: rows.map(presentOrder), nextCursor };
  }),

  route(contracts.exportOrdersContract, async (call) => ({
    fileName: await nameExport(call, "orders"),
    csv: await exportOrders(call.db, { ...call.input, teamId: call.actor.teamId }),
  })),

  route(exportMovementsContract, async (call) => ({
    fileName: await nameExport(call, "payments"),
    csv: await exportMovements(call.db, { ...call.input, teamId: call.actor.teamId }),
  })),

  route(contracts.markPaidContract, writing(markPaidByHand)),
  route(contracts.fulfilOrderContract, writing(fulfilOrder)),
  route(contracts.cancelOrderContract, writing(cancelOrder)),
  route(contracts.refundOrderContract, writing(refundOrder)),
  route(contracts.sendRefundAgainContract, writing(sendRefundAgain)),
  route(contracts.resolveRefundContract, writing(resolveRefund)),
  route(contracts.eraseBuyerContract, writing(eraseBuyer)),
  route(contracts.cancelEventContract, writing(cancelEventDate)),

  route(incomeContract, async ({ db, now, actor, input }) => {
    if (input.agentId) await requireAgent(db, actor, input.agentId);
    return readIncome(db, now(), { ...input, teamId: actor.teamId });
  }),
];
