import { ChevronRight } from "lucide-react";
import { itemText, OrderStatus, priceText } from "@/components/orders/order-words";
import { rowButtonClass } from "@/components/ui/row";
import type { BuyersOrder } from "@/shared/contracts/checkout";
import { host } from "../host";
import { besideWidget } from "./beside-widget";

export function OrderLink({ order }: { order: BuyersOrder }) {
  const { isEmbedded } = host.get();
  return (
    <a
      href={isEmbedded ? besideWidget(order.orderPath) : order.orderPath}
      target={isEmbedded ? "_blank" : "_top"}
      className={`${rowButtonClass} items-center`}
    >
      <span className="min-w-0 grow">
        <span className="block truncate font-medium">{itemText(order)}</span>
        <span className="block text-[0.8125rem] text-ink-muted">
          {[priceText(order.total, order.currency), order.optionLabel].filter(Boolean).join(" · ")}
        </span>
      </span>
      <OrderStatus order={order} />
      <ChevronRight className="size-4 shrink-0 text-ink-muted rtl:-scale-x-100" />
    </a>
  );
}
