import type { BuyersOrder } from "@/shared/contracts/checkout";
import { createStore } from "@/shared/store";

/** An order that was placed in the widget, whose tab the browser refused to open. */
export const unopenedOrder = createStore<BuyersOrder | undefined>(undefined);
