import { Badge } from "@/components/ui/badge";
import type { Order, OrderMethod } from "@/shared/contracts/orders";
import { formatMoney } from "@/shared/money/money";

export const METHOD_NAMES: Record<OrderMethod, string> = {
  stripe: "Card",
  razorpay: "UPI or card (Razorpay)",
  crypto: "USDT or USDC",
  payLater: "Pay later",
  free: "Free",
};

export const priceText = (minor: number, currency: string) =>
  minor === 0 ? "Free" : formatMoney({ minor, currency });

export const itemText = ({ quantity, title }: Pick<Order, "quantity" | "title">) =>
  quantity > 1 ? `${quantity} × ${title}` : title;

const STATUSES = {
  pending: <Badge tone="warning">Unpaid</Badge>,
  paid: <Badge tone="accent">Paid</Badge>,
  fulfilled: <Badge tone="accent">Fulfilled</Badge>,
  cancelled: <Badge>Cancelled</Badge>,
  expired: <Badge>Expired</Badge>,
  refunded: <Badge>Refunded</Badge>,
};

export function OrderStatus({
  order: { status, refund, total },
}: {
  order: Pick<Order, "status" | "refund" | "total">;
}) {
  if (refund === "failed") return <Badge tone="danger">Refund failed</Badge>;
  if (refund && refund !== "done") return <Badge tone="warning">Refund due</Badge>;
  return status === "paid" && total === 0 ? (
    <Badge tone="accent">Confirmed</Badge>
  ) : (
    STATUSES[status]
  );
}
