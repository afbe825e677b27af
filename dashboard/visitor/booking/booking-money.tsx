import { buttonClass } from "@/components/ui/button";
import type { BookingOrder } from "@/shared/contracts/orders/own-orders";
import { t } from "@/shared/labels/labels";
import { formatMoney } from "@/shared/money/money";
import { describeEnding } from "../shop/order-ending";
import { linkToOrder, OrderLink } from "../shop/order-link";
import { describeCancelling } from "@/shared/money/cancelling";

/** A booking's order, the way to its balance, and what cancelling would keep or has kept. */
export function BookingMoney({ order, canCancel }: { order: BookingOrder; canCancel: boolean }) {
  const { balance, paid, currency } = order;
  const amount = formatMoney({ minor: balance, currency });
  const hasStake = paid > 0 || order.method === "credit";
  return (
    <>
      <div className="overflow-hidden rounded-control border text-sm">
        <OrderLink order={order} />
      </div>
      {balance > 0 && paid > 0 && (
        <a {...linkToOrder(order)} className={buttonClass()}>
          {t("Pay the {amount} balance", { amount })}
        </a>
      )}
      {hasStake && (
        <p className="text-[0.8125rem] text-ink-muted empty:hidden">
          {canCancel ? describeCancelling(t, order) : order.isCalledOff && describeEnding(order)}
        </p>
      )}
    </>
  );
}
