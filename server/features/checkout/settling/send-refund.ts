import { providerFor } from "@/server/features/payments/accounts";
import { isRefusal } from "@/server/features/payments/provider";
import type { Platform } from "@/server/platform/platform";
import { messageOf } from "@/shared/errors";
import { findOrder, lockOrder, updateOrder } from "../find-order";
import type { OrderRow } from "../tables";
import { markRefunded, tellOfTrouble } from "../transitions";

const PENDING_CHECK_MS = 10 * 60_000;

const isUnderWay = ({ refund }: OrderRow) => refund === "due" || refund === "pending";

/** Asks for a refund that is due, or follows one that the provider has not finished. */
export async function sendRefund(platform: Platform, orderId: string) {
  const asked = await findOrder(platform.db, orderId);
  if (!asked?.accountId || !asked.paymentId || !isUnderWay(asked)) return;

  const provider = await providerFor(platform, asked.accountId);
  const asking = asked.refundId
    ? provider.checkRefund(asked.refundId)
    : provider.refund(asked.paymentId, `refund-${asked.id}-${asked.refundTries}`);
  const result = await asking.catch((error: unknown) => {
    // Anything else may have gone through, so it is asked again under the same key.
    if (!isRefusal(error) || asked.refundId) throw error;
    return { state: "failed" as const, refundId: null, reason: messageOf(error) };
  });

  await platform.transact(async (tx) => {
    const order = await lockOrder(tx, orderId);
    if (!isUnderWay(order) || order.refundTries !== asked.refundTries) return;
    const { state, refundId } = result;
    if (state === "done") {
      await markRefunded(tx, await updateOrder(tx, order, { refundId }));
      return;
    }

    const nextCheckAt = state === "pending" ? new Date(tx.now.getTime() + PENDING_CHECK_MS) : null;
    await updateOrder(tx, order, { refund: state, refundId, nextCheckAt });
    if (state === "failed")
      await tellOfTrouble(
        tx,
        order,
        "A refund failed",
        `${"reason" in result ? result.reason : "The provider turned it down."} Try again from Orders.`,
      );
  });
}
