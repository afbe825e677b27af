import { z } from "zod";
import { dailyIncomeSchema } from "./analytics";
import { TOKENS } from "@/shared/money/stablecoins";
import { bookContract } from "./bookings";
import { defineContract, defineListContract } from "./contract";
import { emailAddress, id, instant, nothing, orBlank, timeZone } from "./fields";
import { chainIdSchema, paymentMethodSchema, sellerSchema, walletAddress } from "./payments";
import { productTypeSchema } from "./products";

export const orderStatusSchema = z.enum([
  "pending",
  "paid",
  "fulfilled",
  "cancelled",
  "expired",
  "refunded",
]);
export type OrderStatus = z.output<typeof orderStatusSchema>;

const orderMethodSchema = z.enum([...paymentMethodSchema.options, "free"]);
export type OrderMethod = z.output<typeof orderMethodSchema>;

/** Whole minor units. */
const amountsSchema = z.object({
  currency: z.string(),
  unitPrice: z.number(),
  discount: z.number(),
  shipping: z.number(),
  total: z.number(),
});
export type Amounts = z.output<typeof amountsSchema>;

const answersSchema = z
  .array(z.object({ question: z.string().max(200), answer: z.string().trim().max(2000) }))
  .max(20);

export const orderSchema = amountsSchema.extend({
  orderId: id,
  agentId: id,
  /** The receipt's number, which counts the team's paid orders. */
  number: z.number().nullable(),
  type: z.enum([...productTypeSchema.options, "booking"]),
  productId: id.nullable(),
  bookingId: id.nullable(),
  title: z.string(),
  optionLabel: z.string(),
  /** An event's or a booking's time, as ordered. */
  start: instant.nullable(),
  quantity: z.number(),
  discountCode: z.string().nullable(),
  status: orderStatusSchema,
  method: orderMethodSchema,
  /** `manual`: the team must send the money back themselves. */
  refund: z.enum(["due", "pending", "done", "failed", "manual"]).nullable(),
  name: z.string(),
  userEmail: z.string(),
  phone: z.string().nullable(),
  shippingAddress: z.string().nullable(),
  answers: answersSchema,
  /** The team's word on fulfilling it, such as a tracking number. */
  note: z.string().nullable(),
  /** The campaign that brought the buyer. */
  utm: z.record(z.string(), z.string()).nullable(),
  holdEndsAt: instant.nullable(),
  paidDate: instant.nullable(),
  createdDate: instant,
});
export type Order = z.output<typeof orderSchema>;

/** With the path of its own page, where it is paid and where its receipt is. */
const buyersOrderSchema = orderSchema.extend({ orderPath: z.string() });
export type BuyersOrder = z.output<typeof buyersOrderSchema>;

const transferSchema = z.object({
  chainId: chainIdSchema,
  token: z.enum(TOKENS),
  payer: z.string(),
  recipient: z.string(),
  /** In the token's smallest unit. */
  amount: z.string(),
});

const orderPageSchema = orderSchema.extend({
  agentName: z.string(),
  username: z.string(),
  seller: sellerSchema,
  /** How to pay, while it is pending. */
  payment: z
    .discriminatedUnion("method", [
      z.object({ method: z.literal("stripe"), url: z.string() }),
      z.object({
        method: z.literal("razorpay"),
        scriptUrl: z.string(),
        keyId: z.string(),
        reference: z.string(),
      }),
      z.object({
        method: z.literal("crypto"),
        usdCents: z.number(),
        chainIds: z.array(chainIdSchema),
        transfer: transferSchema.nullable(),
        txHash: z.string().nullable(),
      }),
      z.object({ method: z.literal("payLater"), instructions: z.string() }),
    ])
    .nullable(),
  /** What was bought, once it is paid for. */
  canDownload: z.boolean(),
  place: z.string().nullable(),
});
export type OrderPage = z.output<typeof orderPageSchema>;

declare module "./live" {
  interface LiveEvents {
    ordersUpdated: { agentId: string };
  }
}

const discountCode = orBlank(z.string().trim().toUpperCase().max(40));
const quantity = z
  .number()
  .int("The quantity must be a whole number.")
  .min(1, "The quantity must be at least 1.")
  .max(100)
  .default(1);

const checkoutFields = {
  discountCode,
  /** The total that the buyer was shown. If the price has changed since, the order is refused. */
  expectedTotal: z.number().optional(),
  /** Made by the client, so that a retry gives the same order. */
  requestId: id.optional(),
  /** The chat in which to confirm it. */
  conversationId: id.optional(),
};
export type CheckoutInput = z.output<z.ZodObject<typeof checkoutFields>> & { method: OrderMethod };

const productOrder = z.object({
  agentId: id,
  productId: id,
  /** Needed when the product has several variants or dates. */
  optionId: orBlank(id),
  quantity,
  name: z.string().trim().min(1, "Name is required").max(120),
  userEmail: emailAddress,
  phone: orBlank(z.string().trim().max(40)),
  shippingAddress: orBlank(z.string().trim().max(500)),
  answers: answersSchema.default([]),
  ...checkoutFields,
});
export type ProductOrderInput = z.output<typeof productOrder> & CheckoutInput;

export const orderProductContract = defineContract({
  method: "POST",
  path: "checkout/product",
  access: "visitor",
  summary: "Order a product, holding its stock. The server sets the amount",
  input: productOrder.extend({ method: orderMethodSchema }),
  example: { userEmail: "sam@example.com" },
  output: buyersOrderSchema,
});

export const orderBookingContract = defineContract({
  method: "POST",
  path: "checkout/booking",
  access: "visitor",
  summary: "Hold a slot, to be confirmed once it is paid for",
  input: bookContract.input.extend({ ...checkoutFields, method: orderMethodSchema }),
  example: bookContract.example,
  output: buyersOrderSchema,
});

export const quoteContract = defineContract({
  method: "GET",
  path: "checkout/quote",
  access: "public",
  summary: "What a product or an event type would cost, and the ways to pay for it",
  input: z.object({
    agentId: id,
    productId: orBlank(id),
    eventTypeId: orBlank(id),
    quantity: z.coerce.number<number>().int().min(1).max(100).default(1),
    discountCode,
  }),
  output: amountsSchema.extend({
    methods: z.array(orderMethodSchema),
    refundHours: z.number().nullable(),
  }),
});
export type Quote = z.output<typeof quoteContract.output>;

const orderKey = z.object({ orderId: id });
const orderLink = z.object({ orderToken: z.string().max(100) });

export const orderStatusContract = defineContract({
  method: "GET",
  path: "product/getOrderPaymentStatus",
  access: "visitor",
  summary: "An order, for its team or for the visitor who made it",
  input: orderKey,
  output: buyersOrderSchema,
});

export const ownOrdersContract = defineListContract({
  path: "user/getUserOrders",
  access: "visitor",
  summary: "The orders of the address that a visitor has proved. The team names one as `userId`",
  input: z.object({ agentId: id, userId: orBlank(emailAddress) }),
  row: buyersOrderSchema,
});

export const orderPageContract = defineContract({
  method: "POST",
  path: "checkout/order",
  access: "public",
  summary: "The order behind a link. A pending one is first checked with its provider",
  input: orderLink,
  output: orderPageSchema,
});

export const abandonOrderContract = defineContract({
  method: "POST",
  path: "checkout/abandon",
  access: "public",
  summary: "Give up an order that is waiting for a provider's payment",
  input: orderLink,
  output: nothing,
});

export const downloadLinkContract = defineContract({
  method: "POST",
  path: "checkout/downloadLink",
  access: "public",
  summary: "A new link, good for an hour, to a paid order's file",
  input: orderLink,
  output: z.object({ url: z.string() }),
});

export const prepareTransferContract = defineContract({
  method: "POST",
  path: "checkout/prepareTransfer",
  access: "public",
  summary: "Fix a crypto order's chain, token and payer, before anything is sent",
  input: orderLink.extend({
    chainId: chainIdSchema,
    token: z.enum(TOKENS),
    payer: walletAddress,
    signature: z
      .string()
      .regex(/^0x[\da-f]+$/i)
      .max(20_000),
  }),
  output: transferSchema,
});

const required = (field: string) => z.string(`Missing ${field} in payload`);

export const submitTransferContract = defineContract({
  method: "POST",
  path: "product/createCryptoOrder",
  access: "public",
  summary: "Name the transaction that pays a prepared order. It is verified on the chain",
  input: z.object({
    orderToken: required("orderToken").max(100),
    txHash: required("txHash")
      .regex(/^0x[\da-f]{64}$/i, "A transaction's hash is 0x and 64 hex digits")
      .toLowerCase(),
    chainId: required("chainId"),
  }),
  output: z.object({ orderId: id, status: orderStatusSchema }),
});

const orderFilter = z.object({
  agentId: id,
  status: orderStatusSchema.optional(),
  search: orBlank(z.string().trim().max(200)),
  productId: orBlank(id),
  optionId: orBlank(id),
});
export type OrderFilter = z.output<typeof orderFilter>;

export const listOrdersContract = defineListContract({
  path: "product/getOrders",
  access: "member",
  summary: "An agent's orders. `search` matches a name, an address, a title or a receipt's number",
  input: orderFilter,
  row: orderSchema,
});

export const exportOrdersContract = defineContract({
  method: "POST",
  path: "agent/exportAgentOrders",
  access: "member",
  summary: "The same orders as CSV",
  input: orderFilter,
  output: z.object({ fileName: z.string(), csv: z.string() }),
});

const orderAction = <Path extends string, A extends "member" | "admin">(
  path: Path,
  access: A,
  summary: string,
) =>
  defineContract({
    method: "POST",
    path,
    access,
    summary,
    input: orderKey.extend({ note: orBlank(z.string().trim().max(1000)) }),
    output: nothing,
  });

export const markPaidContract = orderAction(
  "product/markOrderPaid",
  "member",
  "Record that a pay-later order was paid",
);
export const fulfilOrderContract = orderAction(
  "product/fulfilOrder",
  "member",
  "Mark a paid order fulfilled. `note` goes to the buyer",
);
export const cancelOrderContract = orderAction(
  "product/cancelOrder",
  "member",
  "Cancel an unpaid order, and free what it holds",
);
export const refundOrderContract = orderAction(
  "product/refundOrder",
  "admin",
  "Refund an order in full; or, for pay later and crypto, record that you have",
);

export const cancelEventContract = defineContract({
  method: "POST",
  path: "product/cancelEventDate",
  access: "admin",
  summary: "Cancel one date of an event, and refund everyone who has a seat",
  input: z.object({ productId: id, optionId: id }),
  output: nothing,
});

export const incomeContract = defineContract({
  method: "GET",
  path: "product/getIncome",
  access: "admin",
  summary: "Sales and refunds for each day and currency: an agent's, or the whole team's",
  input: z.object({
    agentId: orBlank(id),
    timezone: timeZone.default("UTC"),
    days: z.coerce.number<number>().int().min(1).max(366).default(30),
  }),
  output: z.object({
    days: dailyIncomeSchema,
    /** The latest 100. */
    transactions: z.array(orderSchema),
  }),
});
export type Income = z.output<typeof incomeContract.output>;
