import { randomUUID } from "node:crypto";

export const newId = (prefix: string) =>
  `${prefix}_${randomUUID().replaceAll("-", "").slice(0, 14)}`;

/** A Stripe Checkout Session or a Razorpay order. */
export interface Sale {
  id: string;
  /** The key or the connected account that made it. */
  merchant: string;
  orderId: string;
  amount: number;
  currency: string;
  returnUrl?: string;
  onPaid?: () => void;
  state: "open" | "paid" | "expired";
  refunds: { id: string; key: string; amount: number; state: "pending" | "done" | "failed" }[];
}

/** What both stand-ins know, and the faults that a test can give them. */
export function createLedger() {
  const ledger = {
    sales: [] as Sale[],
    isDown: false,
    nextRefundState: "done" as Sale["refunds"][number]["state"],
    /** The next refund is made, but its reply is a 500. */
    losesNextRefundReply: false,

    saleOf(orderId: string) {
      const sale = ledger.sales.find((each) => each.orderId === orderId);
      if (!sale) throw new Error("The provider was never told of that order.");
      return sale;
    },

    /** The buyer pays, if they still can. No webhook is sent until the test sends one. */
    pay(orderId: string) {
      const sale = ledger.saleOf(orderId);
      if (sale.state !== "open") return;
      sale.state = "paid";
      sale.onPaid?.();
    },

    refund(sale: Sale, key: string) {
      const refund = sale.refunds.find((each) => each.key === key) ?? {
        id: newId("re"),
        key,
        amount: sale.amount,
        state: ledger.nextRefundState,
      };
      if (!sale.refunds.includes(refund)) sale.refunds.push(refund);
      const isLost = ledger.losesNextRefundReply;
      Object.assign(ledger, { nextRefundState: "done", losesNextRefundReply: false });
      if (isLost) throw new Error("The reply was lost.");
      return refund;
    },

    findRefund: (id?: string) =>
      ledger.sales.flatMap(({ refunds }) => refunds).find((refund) => refund.id === id),

    /** What the merchant is left with. */
    moneyKept: ({ state, amount, refunds }: Sale) =>
      state === "paid"
        ? amount * (1 - refunds.filter((refund) => refund.state === "done").length)
        : 0,
  };
  return ledger;
}
export type Ledger = ReturnType<typeof createLedger>;
