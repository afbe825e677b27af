import { Printer } from "lucide-react";
import { TypedText } from "@/components/chat/rich-text";
import { OrderStatus } from "@/components/orders/order-words";
import { Button, buttonClass } from "@/components/ui/button";
import { Callout, ErrorState, Spinner } from "@/components/ui/states";
import { fullTime } from "@/components/ui/time";
import type { OrderPage } from "@/shared/contracts/orders/own-orders";
import { t } from "@/shared/labels/labels";
import { keepBasket } from "../basket/basket";
import { afterOrder } from "../basket/lines";
import { callPublic } from "../caller";
import { describeRule } from "@/shared/money/cancelling";
import { Collect } from "./collect";
import { readOrderPage } from "./endpoints";
import { describeEnding } from "./order-ending";
import { Pay } from "./pay";
import { ReceiptSums } from "./receipt-sums";
import { useFollowedOrder } from "./use-followed-order";

async function readOrder(orderToken: string) {
  const order = await callPublic(readOrderPage, { orderToken });
  keepBasket(order.agentId).change((basket) => afterOrder(basket, order));
  return order;
}

export function OrderView({ orderToken }: { orderToken: string }) {
  const { order, error, reload } = useFollowedOrder(orderToken, () => readOrder(orderToken));

  if (error && !order)
    return <ErrorState title={t("We couldn't load your order")} error={error} onRetry={reload} />;
  if (!order) return <Spinner label={t("Loading your order")} />;

  const { number, refundableUntil } = order;
  const isBookedUnpaid = !!order.bookingPath && order.upFront === 0 && order.balance > 0;
  const ending = describeEnding(order);
  return (
    <>
      <div aria-live="polite" aria-atomic className="flex items-center justify-between gap-2">
        <h2 className="text-base font-semibold">
          {number ? t("Receipt {number}", { number }) : t("Your order")}
        </h2>
        <OrderStatus order={order} />
      </div>
      {isBookedUnpaid && (
        <Callout>{t("You're booked, with nothing to pay until your visit.")}</Callout>
      )}
      <ReceiptSums order={order} />
      {ending && <Callout>{ending}</Callout>}
      {order.payment && (
        <Pay order={order} payment={order.payment} orderToken={orderToken} onChange={reload} />
      )}
      <Collect order={order} orderToken={orderToken} />
      {order.bookingPath && (
        <div className="flex flex-col gap-2 print:hidden">
          <a href={order.bookingPath} className={buttonClass()}>
            {t("Move or cancel")}
          </a>
          {!order.refund && (
            <p className="text-center text-xs text-ink-muted">
              {describeRule(t, order, refundableUntil && fullTime(refundableUntil))}
            </p>
          )}
        </div>
      )}
      <Particulars order={order} />
      {!!number && (
        <Button variant="ghost" icon={Printer} className="print:hidden" onClick={() => print()}>
          {t("Print")}
        </Button>
      )}
    </>
  );
}

function Particulars({ order }: { order: OrderPage }) {
  const { seller, lines, paidDate } = order;
  const places = lines.flatMap(({ title, place }) =>
    place ? [lines.length > 1 ? `${title}: ${place}` : place] : [],
  );
  const particulars = {
    [t("Where")]: [...new Set(places)].join("\n"),
    [t("From the seller")]: order.note,
    [t("Ships to")]: order.shippingAddress,
    [t("Ordered by")]: `${order.name}\n${order.userEmail}`,
    [t("Date")]: fullTime(paidDate ?? order.createdDate),
    [t("Sold by")]: [
      seller.name,
      seller.address,
      seller.taxId && t("Tax number {number}", { number: seller.taxId }),
    ]
      .filter(Boolean)
      .join("\n"),
  };
  return (
    <dl className="space-y-3 border-t pt-4 wrap-anywhere">
      {Object.entries(particulars).map(
        ([label, text]) =>
          text && (
            <div key={label} className="break-inside-avoid">
              <dt className="text-xs text-ink-muted">{label}</dt>
              <dd>
                <TypedText text={text} />
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
