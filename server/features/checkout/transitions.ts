// Every change of an order's status. Each takes a locked order, and moves its stock or slot with it.
import { teamNotice } from "@/server/features/agents/events";
import { returnDiscountUse } from "@/server/features/catalog/discounts";
import { tellOfCatalog } from "@/server/features/catalog/events";
import { returnStock } from "@/server/features/catalog/stock";
import { nextReceiptNumber } from "@/server/features/payments/terms";
import { endHold } from "@/server/features/scheduling/bookings/book";
import { findBooking } from "@/server/features/scheduling/bookings/find-booking";
import { announce, updateBooking } from "@/server/features/scheduling/bookings/save-change";
import { lockDiary } from "@/server/features/scheduling/diary/diary";
import { defineEvent, type Tx } from "@/server/platform/platform";
import { formatMoney } from "@/shared/money/money";
import { orderChanged } from "./events";
import { totalOfOrder, updateOrder } from "./find-order";
import type { OrderRow } from "./tables";

/** The order has work for its provider, which is done outside the transaction. */
export const providerNeeded = defineEvent<{ orderId: string }>("order.provider-needed");

export const tellOfTrouble = (tx: Tx, order: OrderRow, title: string, message: string) =>
  tx.record(teamNotice, {
    agentId: order.agentId,
    type: "payment",
    key: `${order.id}:${title}:${order.refundTries}`,
    title,
    message: `${formatMoney(totalOfOrder(order))} for ${order.title}. ${message}`,
  });

export async function confirmBooking(tx: Tx, { bookingId }: OrderRow) {
  if (bookingId && (await findBooking(tx, bookingId))?.booking.status === "held")
    await endHold(tx, bookingId, "confirmed", "visitor");
}

async function freeSlot(tx: Tx, agentId: string, bookingId: string) {
  await lockDiary(tx, agentId);
  const found = await findBooking(tx, bookingId);
  if (found?.booking.status === "held") await endHold(tx, bookingId, "cancelled", "member");
  if (found?.booking.status !== "confirmed" || found.booking.startsAt <= tx.now) return;
  await announce(
    tx,
    await updateBooking(tx, found, { status: "cancelled", version: found.booking.version + 1 }),
    "cancelled",
    "member",
  );
}

async function release(tx: Tx, order: OrderRow) {
  if (order.bookingId) await freeSlot(tx, order.agentId, order.bookingId);
  // What has been shipped is no longer on the shelf.
  if (order.optionId && order.status !== "fulfilled")
    await returnStock(tx, order.optionId, order.quantity);
  tellOfCatalog(tx, { id: order.agentId, teamId: order.teamId });
}

export async function markPaid(tx: Tx, order: OrderRow, paymentId: string | null) {
  await confirmBooking(tx, order);
  const number = await nextReceiptNumber(tx, order.teamId);
  await tx.record(orderChanged, { orderId: order.id, change: "paid" });
  return updateOrder(tx, order, {
    status: "paid",
    number,
    paymentId,
    paidAt: tx.now,
    holdEndsAt: null,
    // It may have been refunded already, and word of that matched no order until now.
    nextCheckAt: order.accountId ? tx.now : null,
  });
}

/** Ends a pending order. A provider's checkout that is still open is closed afterwards. */
export async function endUnpaid(tx: Tx, order: OrderRow, status: "cancelled" | "expired") {
  await release(tx, order);
  if (order.discountId) await returnDiscountUse(tx, order.discountId);
  if (order.method === "payLater")
    await tx.record(orderChanged, { orderId: order.id, change: "cancelled" });
  return updateOrder(tx, order, { status, holdEndsAt: null });
}

export async function markRefunded(tx: Tx, order: OrderRow) {
  // Money that came after the hold had gone never held anything.
  if (order.paidAt) await release(tx, order);
  const isFree = order.total === 0;
  await tx.record(orderChanged, { orderId: order.id, change: isFree ? "cancelled" : "refunded" });
  return updateOrder(
    tx,
    order,
    isFree
      ? { status: "cancelled" }
      : { status: "refunded", refund: "done", refundedAt: tx.now, nextCheckAt: null },
  );
}

/** The order is refunded only once the provider says so, or the team does for money that they hold. */
export async function startRefund(tx: Tx, order: OrderRow, reason: string) {
  if (order.total === 0) return markRefunded(tx, order);
  if (order.refund && order.refund !== "failed") return order;
  if (!order.accountId) {
    await tellOfTrouble(
      tx,
      order,
      "A refund is yours to send",
      `${reason} Send the money back, then record it in Orders.`,
    );
    return updateOrder(tx, order, { refund: "manual", nextCheckAt: null });
  }
  await tx.record(providerNeeded, { orderId: order.id });
  return updateOrder(tx, order, {
    refund: "due",
    refundId: null,
    refundTries: order.refundTries + 1,
    nextCheckAt: tx.now,
  });
}

/** The provider's verified word that money has come. Hearing it again changes nothing. */
export async function receivePayment(
  tx: Tx,
  order: OrderRow,
  paymentId: string,
  isRightAmount: boolean,
) {
  if (order.paymentId) return order;
  if (order.status === "pending" && isRightAmount) return markPaid(tx, order, paymentId);

  const reason = isRightAmount
    ? "Its payment was seen only after its hold had ended."
    : "What was paid is not the order's amount.";
  const ended = order.status === "pending" ? await endUnpaid(tx, order, "cancelled") : order;
  if (order.accountId) await tellOfTrouble(tx, order, "A payment is being sent back", reason);
  return startRefund(tx, await updateOrder(tx, ended, { paymentId }), reason);
}
