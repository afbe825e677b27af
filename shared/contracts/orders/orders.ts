// An order, and what its team does with it.
import { z } from "zod";
import { productTypeSchema } from "../catalog/products";
import { defineContract, defineListContract } from "../contract";
import { id, instant, nothing, orBlank } from "../fields";
import { paymentMethodSchema } from "../payments";

export const orderStatusSchema = z.enum([
  "pending",
  /** A deposit is paid, and the balance is not. */
  "partlyPaid",
  "paid",
  "fulfilled",
  "cancelled",
  "expired",
  "refunded",
]);
export type OrderStatus = z.output<typeof orderStatusSchema>;

export const orderMethodSchema = z.enum([...paymentMethodSchema.options, "free", "credit"]);
export type OrderMethod = z.output<typeof orderMethodSchema>;

/** Whole minor units. */
export const amountsSchema = z.object({
  currency: z.string(),
  /** The first line's. */
  unitPrice: z.number(),
  discount: z.number(),
  shipping: z.number(),
  tax: z.number(),
  /** The tax at each rate. */
  taxes: z.array(z.object({ rate: z.number(), amount: z.number() })),
  /** The tax is on top of the prices. Either way it is part of `total`. */
  isTaxAdded: z.boolean(),
  total: z.number(),
  /** The part of `total` that is asked for first, and that a late cancellation or a no-show keeps. */
  upFront: z.number(),
});
export type Amounts = z.output<typeof amountsSchema>;

export const answersSchema = z
  .array(z.object({ question: z.string().max(200), answer: z.string().trim().max(2000) }))
  .max(20);

const refundResolutionSchema = z.enum(["paidAnotherWay", "withdrawn"]);

export const MOST_LINES = 30;

export const orderLineSchema = z.object({
  lineId: id,
  /** A `request` is an amount that the team asked for. */
  type: z.enum([...productTypeSchema.options, "booking", "request"]),
  productId: id.nullable(),
  optionId: id.nullable(),
  title: z.string(),
  optionLabel: z.string(),
  /** An event's time. */
  start: instant.nullable(),
  quantity: z.number(),
  /** How many of them were refunded by themselves, or called off. */
  returned: z.number(),
  unitPrice: z.number(),
  discount: z.number(),
  shipping: z.number(),
  taxRate: z.number(),
  tax: z.number(),
  total: z.number(),
});
export type OrderLine = z.output<typeof orderLineSchema>;

const disputeSchema = z.object({
  /** `open` needs the team's answer, at the provider. */
  state: z.enum(["open", "underReview", "won", "lost"]),
  amount: z.number(),
  reason: z.string(),
  respondBy: z.string().nullable(),
});

const paymentSchema = z.object({
  amount: z.number(),
  currency: z.string(),
  /** `byHand`: the team recorded it. */
  method: z.enum(["stripe", "razorpay", "crypto", "byHand"]),
  /** It bought nothing, having come too late or twice, and goes back. It is not income. */
  isStray: z.boolean(),
  disputes: z.array(disputeSchema),
  paidDate: instant,
});
export type Payment = z.output<typeof paymentSchema>;

/** `manual`: the team must send the money back themselves. */
const refundStateSchema = z.enum(["due", "pending", "done", "failed", "manual"]);

const refundSchema = z.object({
  amount: z.number(),
  tax: z.number(),
  state: refundStateSchema,
  /** `provider`: made in the provider's own dashboard. `chargeback`: a dispute was lost. */
  cause: z.enum(["team", "cancellation", "stray", "provider", "chargeback"]),
  /** Its credit note's, which counts the team's refunds. */
  number: z.number().nullable(),
  /** The team's word to the buyer. */
  note: z.string().nullable(),
  refundedDate: instant.nullable(),
});
export type Refund = z.output<typeof refundSchema>;

const firstLine = orderLineSchema.pick({
  type: true,
  productId: true,
  title: true,
  optionLabel: true,
  quantity: true,
});

export const orderSchema = amountsSchema.extend(firstLine.shape).extend({
  orderId: id,
  agentId: id,
  leadId: id.nullable(),
  /** The receipt's number, which counts the team's paid orders. */
  number: z.number().nullable(),
  bookingId: id.nullable(),
  /** Its booking's time as ordered, or its first event's. */
  start: instant.nullable(),
  lines: z.array(orderLineSchema),
  payments: z.array(paymentSchema),
  refunds: z.array(refundSchema),
  paid: z.number(),
  refunded: z.number(),
  /** What can still be refunded. */
  refundable: z.number(),
  /** What is still owed, and the part of it that the next payment is for. */
  balance: z.number(),
  dueNow: z.number(),
  discountCode: z.string().nullable(),
  status: orderStatusSchema,
  method: orderMethodSchema,
  /** The state of a refund that has yet to reach the buyer, or `done` once all is paid back. */
  refund: refundStateSchema.nullable(),
  /** How the team closed a refund that its provider would not make. */
  refundResolution: refundResolutionSchema.nullable(),
  /** Its booking or date was cancelled after it was paid for, with a refund or without. */
  isCalledOff: z.boolean(),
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
  /** When an unpaid pay-later order expires, if it does. */
  dueDate: instant.nullable(),
  /** When its first payment came. */
  paidDate: instant.nullable(),
  createdDate: instant,
});
export type Order = z.output<typeof orderSchema>;

declare module "../live" {
  interface LiveEvents {
    ordersUpdated: { agentId: string };
  }
}

export const orderKey = z.object({ orderId: id });

const orderFilter = z.object({
  /** Without it, the whole team's, those of deleted agents among them. */
  agentId: orBlank(id),
  status: orderStatusSchema.optional(),
  search: orBlank(z.string().trim().max(200)),
  productId: orBlank(id),
  optionId: orBlank(id),
});
export type OrderFilter = z.output<typeof orderFilter>;

export const listOrdersContract = defineListContract({
  path: "product/getOrders",
  access: "member",
  summary:
    "An agent's or the team's orders. `search` matches a name, an address, a title or a receipt's number",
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

const noted = orderKey.extend({ note: orBlank(z.string().trim().max(1000)) });
const part = {
  amount: z
    .int("Give the amount in minor units.")
    .positive("Give an amount above zero.")
    .optional(),
  /** Made by the client, so that a retry does not move the amount twice. */
  requestId: id.optional(),
};

const orderAction = <Path extends string, A extends "member" | "admin">(
  path: Path,
  access: A,
  summary: string,
) => defineContract({ method: "POST", path, access, summary, input: noted, output: nothing });

export const markPaidContract = defineContract({
  method: "POST",
  path: "product/markOrderPaid",
  access: "member",
  summary:
    "Record that a pay-later order, even an expired one, or a balance was paid. Without `amount`, all that is owed",
  input: noted.extend(part),
  output: nothing,
});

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
export const refundOrderContract = defineContract({
  method: "POST",
  path: "product/refundOrder",
  access: "admin",
  summary:
    "Refund all of an order, an `amount`, or some of its `lines`, which go back in stock. For money that no provider holds, record that you have",
  input: noted.extend(part).extend({
    lines: z
      .array(z.object({ lineId: id, quantity: z.int().positive() }))
      .max(MOST_LINES)
      .optional(),
  }),
  output: nothing,
});

export const sendRefundAgainContract = orderAction(
  "product/sendRefundAgain",
  "admin",
  "Try an order's failed refunds again; or record that you have sent those that were yours to send",
);

export const resolveRefundContract = defineContract({
  method: "POST",
  path: "product/resolveRefund",
  access: "admin",
  summary:
    "Close a refund that failed or is yours to send: you paid it another way, or withdraw it",
  input: orderKey.extend({ resolution: refundResolutionSchema }),
  output: nothing,
});

export const eraseBuyerContract = defineContract({
  method: "POST",
  path: "product/eraseBuyer",
  access: "admin",
  summary: "Erase a buyer from the orders that have outlived their agent. The sales stay",
  input: orderKey,
  output: nothing,
});

export const cancelEventContract = defineContract({
  method: "POST",
  path: "product/cancelEventDate",
  access: "admin",
  summary: "Cancel one date of an event, and refund everyone who has a seat",
  input: z.object({ productId: id, optionId: id }),
  output: nothing,
});
