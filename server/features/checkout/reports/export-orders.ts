import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type { Db } from "@/server/platform/database/database";
import type { OrderFilter } from "@/shared/contracts/orders";
import { toDecimal } from "@/shared/money/money";
import type { OrderRow } from "../tables";
import { listOrders } from "./list-orders";

const amount = (field: "unitPrice" | "discount" | "shipping" | "total") => (order: OrderRow) =>
  toDecimal({ minor: order[field], currency: order.currency });
const time = (date: Date | null) => date?.toISOString().slice(0, 19).replace("T", " ");

const COLUMNS: Record<string, (order: OrderRow) => string | number | null | undefined> = {
  Receipt: (order) => order.number,
  "Ordered (UTC)": (order) => time(order.createdAt),
  Status: (order) => order.status,
  Name: (order) => order.name,
  Email: (order) => order.email,
  Phone: (order) => order.phone,
  Item: (order) => order.title,
  Option: (order) => order.optionLabel,
  Quantity: (order) => order.quantity,
  Currency: (order) => order.currency,
  "Unit price": amount("unitPrice"),
  Discount: amount("discount"),
  Shipping: amount("shipping"),
  Total: amount("total"),
  "Discount code": (order) => order.discountCode,
  Method: (order) => order.method,
  "Paid (UTC)": (order) => time(order.paidAt),
  "Shipping address": (order) => order.shippingAddress,
  Answers: (order) =>
    order.answers.map(({ question, answer }) => `${question}: ${answer}`).join("\n"),
  "Order id": (order) => order.id,
};

/** The byte-order mark tells Excel that it is UTF-8, and an apostrophe stops it running a cell as a formula. */
export async function exportOrders(db: Db, filter: OrderFilter) {
  const format = {
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
  } as const;
  let csv = stringify([Object.keys(COLUMNS)], { ...format, bom: true });
  let cursor: string | undefined;
  do {
    const page = await listOrders(db, { ...filter, limit: 1000, cursor });
    csv += stringify(
      page.rows.map((order) => Object.values(COLUMNS).map((read) => read(order))),
      format,
    );
    cursor = page.nextCursor;
    await yieldToEventLoop();
  } while (cursor);
  return csv;
}
