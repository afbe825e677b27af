import { and, eq, inArray } from "drizzle-orm";
import { removeEventDate } from "@/server/features/catalog/change-product";
import { findBooking } from "@/server/features/scheduling/bookings/find-booking";
import { bookingChanged } from "@/server/features/scheduling/events";
import type { Member } from "@/server/platform/actor";
import { listenTo } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/errors";
import { orderChanged } from "./events";
import {
  isDeliverable,
  lockOrder,
  lockOrderOfBooking,
  requireOrder,
  updateOrder,
} from "./find-order";
import { type OrderRow, orders } from "./tables";
import { endUnpaid, markPaid, markRefunded, providerNeeded, startRefund } from "./transitions";

const HOUR_MS = 3_600_000;

interface Input {
  orderId: string;
  note?: string;
}

const wrongState = (message: string) => new AppError(409, "wrong_order_state", message);
const lockOwn = async (tx: Tx, actor: Member, { orderId }: Input) =>
  lockOrder(tx, (await requireOrder(tx, actor, orderId)).id);

export async function markPaidByHand(tx: Tx, actor: Member, input: Input) {
  const order = await lockOwn(tx, actor, input);
  if (order.method !== "payLater")
    throw wrongState("Only its provider can say that this order is paid.");
  if (order.status === "pending") await markPaid(tx, order, null);
  else if (!isDeliverable(order)) throw wrongState(`This order is ${order.status}.`);
}

export async function fulfilOrder(tx: Tx, actor: Member, input: Input) {
  const order = await lockOwn(tx, actor, input);
  if (order.status === "fulfilled") return;
  if (!isDeliverable(order)) throw wrongState("Only a paid order can be fulfilled.");
  await updateOrder(tx, order, { status: "fulfilled", note: input.note ?? null });
  await tx.record(orderChanged, { orderId: order.id, change: "fulfilled" });
}

/** The hold is cut short, and ends once the provider agrees that nothing was paid. */
export async function cutHoldShort(tx: Tx, order: OrderRow) {
  if (!order.holdEndsAt) return;
  await updateOrder(tx, order, { isAbandoned: true, holdEndsAt: tx.now, nextCheckAt: tx.now });
  await tx.record(providerNeeded, { orderId: order.id });
}

export async function cancelOrder(tx: Tx, actor: Member, input: Input) {
  const order = await lockOwn(tx, actor, input);
  if (order.status === "cancelled") return;
  if (order.status !== "pending")
    throw wrongState(`This order is ${order.status}, so it can't be cancelled.`);
  await (order.holdEndsAt ? cutHoldShort(tx, order) : endUnpaid(tx, order, "cancelled"));
}

export async function refundOrder(tx: Tx, actor: Member, input: Input) {
  const order = await lockOwn(tx, actor, input);
  if (order.refund === "done") return;
  if (!order.refund && !isDeliverable(order))
    throw wrongState("Nothing has been paid for this order.");
  await (order.accountId ? startRefund(tx, order, "") : markRefunded(tx, order));
}

/** What was ordered will not happen. Money that is still on its way is refunded when it comes. */
async function callOff(tx: Tx, order: OrderRow, reason: string) {
  if (order.status === "pending") await endUnpaid(tx, order, "cancelled");
  if (order.holdEndsAt) await tx.record(providerNeeded, { orderId: order.id });
  if (isDeliverable(order)) await startRefund(tx, order, reason);
}

export async function cancelEventDate(
  tx: Tx,
  actor: Member,
  date: { productId: string; optionId: string },
) {
  const lockGuests = () =>
    tx
      .select()
      .from(orders)
      .where(
        and(
          eq(orders.teamId, actor.teamId),
          eq(orders.optionId, date.optionId),
          inArray(orders.status, ["pending", "paid", "fulfilled"]),
        ),
      )
      .for("update");
  // Orders before stock, as settling locks them; and again after, for any that slipped in between.
  await lockGuests();
  await removeEventDate(tx, actor, date);
  for (const order of await lockGuests()) {
    await callOff(tx, order, "The event was cancelled.");
    if (order.paidAt) await tx.record(orderChanged, { orderId: order.id, change: "cancelled" });
  }
}

/** The team's cancelling always refunds; a visitor's does by the rule that they were shown. */
export const refundCancelledBooking = listenTo(bookingChanged, {
  name: "checkout.refund-cancelled-booking",
  lane: "quick",
  async run({ transact }, { bookingId, change, by, at }) {
    if (change !== "cancelled") return;
    await transact(async (tx) => {
      const order = await lockOrderOfBooking(tx, bookingId);
      const booking = (await findBooking(tx, bookingId))?.booking;
      if (!order || !booking) return;
      // Counted to the time that was paid for too, or moving it later would win a refund back.
      const start = Math.min(booking.startsAt.getTime(), order.startsAt?.getTime() ?? Infinity);
      const noticeHours = (start - Date.parse(at)) / HOUR_MS;
      const isRefunded = by === "member" || noticeHours >= (order.refundHours ?? Infinity);
      if (isRefunded || !order.paidAt) await callOff(tx, order, "The booking was cancelled.");
    });
  },
});
