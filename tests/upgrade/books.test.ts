import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { watchAccountsJob } from "@/server/features/orders/refunds/watch-accounts";
import { hashToken } from "@/server/platform/secrets";
import { orderPageContract } from "@/shared/contracts/orders/own-orders";
import { incomeContract } from "@/shared/contracts/orders/books";
import { accessOf } from "@/server/features/payments/accounts";
import { paymentAccounts } from "@/server/features/payments/tables";
import { startPaymentProviders } from "@/tests/stand-ins/payments/index";
import { openWithRows } from "./open-with-rows";

const providers = await startPaymentProviders();
afterAll(providers.stop);

const STRIPE_ACCOUNT = "178d2afb-2363-4186-8aa5-5d94d8a5fbfe";
const on = (day: number) => `2026-12-${day} 12:00:00+00`;
const row = (name: string, columns: Record<string, string | null>) => ({
  id: randomUUID(),
  token_hash: hashToken(name),
  name,
  ...columns,
});
const atStripe = (name: string) => ({
  method: "stripe",
  account_id: STRIPE_ACCOUNT,
  reference: `cs_${name}`,
  payment_id: `pi_${name}`,
});

const STORED = [
  row("taxed", {
    ...atStripe("taxed"),
    status: "fulfilled",
    number: "1",
    paid_at: on(20),
    quantity: "2",
    discount: "400",
    shipping: "500",
    total: "4098",
    seller: '{"name": "Kiln Ltd", "taxId": "GB1", "address": "", "taxRate": 20}',
  }),
  row("cash", {
    status: "refunded",
    number: "2",
    paid_at: on(20),
    refund: "done",
    refunded_at: on(23),
  }),
  row("parts", {
    ...atStripe("parts"),
    status: "refunded",
    number: "3",
    paid_at: on(21),
    refund: "done",
    refund_id: "re_second",
    refunded_at: on(22),
  }),
  row("free", {
    status: "paid",
    number: "4",
    method: "free",
    paid_at: on(21),
    unit_price: "0",
    total: "0",
  }),
  row("late", { status: "expired", method: "crypto", payment_id: "0x01", refund: "manual" }),
  row("failed", {
    ...atStripe("failed"),
    status: "paid",
    number: "5",
    paid_at: on(22),
    refund: "failed",
  }),
];

test("the first release's orders keep their numbers, totals, receipts and income", async () => {
  const { server, owner } = await openWithRows("1", { orders: STORED }, providers.settings);
  const pageOf = (orderToken: string) => server.client().call(orderPageContract, { orderToken });
  const pages = [];
  for (const { name } of STORED) pages.push(await pageOf(name));
  expect(pages).toMatchObject([
    {
      number: 1,
      status: "fulfilled",
      title: "Glaze guide",
      quantity: 2,
      unitPrice: 1999,
      discount: 400,
      shipping: 500,
      total: 4098,
      taxes: [{ rate: 20, amount: 683 }],
      seller: { name: "Kiln Ltd" },
      payments: [{ method: "stripe", amount: 4098 }],
      refund: null,
      balance: 0,
    },
    {
      number: 2,
      refund: "done",
      payments: [{ method: "byHand" }],
      refunds: [{ number: 2, amount: 1999 }],
    },
    { number: 3, refund: "done", refunds: [{ number: 1 }] },
    { number: 4, total: 0, payments: [], place: expect.stringContaining("meet.example") },
    { number: null, status: "expired", refund: "manual", paid: 0 },
    { number: 5, status: "paid", refund: "failed", place: null },
  ]);
  const income = async () =>
    (await owner.call(incomeContract, {})).days.map(({ date, sales, refunds }) => [
      date,
      sales,
      refunds,
    ]);
  expect(await income()).toEqual([
    ["2026-12-20", 6097, 0],
    ["2026-12-21", 1999, 0],
    ["2026-12-22", 1999, 1999],
    ["2026-12-23", 0, 1999],
  ]);

  // That release kept one id for a refund that was made in parts, and ignored a part of any other.
  const { db, secrets } = server.platform();
  const [account] = await db.select().from(paymentAccounts);
  const sale = (name: string, amount: number, refunds: Record<string, number>) => ({
    id: `cs_${name}`,
    merchant: accessOf(secrets, account).secret,
    orderId: name,
    amount,
    currency: "usd",
    state: "paid" as const,
    refunds: Object.entries(refunds).map(([id, part]) => ({
      id,
      key: "",
      amount: part,
      state: "done" as const,
    })),
  });
  providers.ledger.sales.push(
    sale("parts", 1999, { re_first: 999, re_second: 1000 }),
    sale("taxed", 4098, { re_part: 600 }),
  );
  await watchAccountsJob.run(server.platform(), {});
  await server.settled();
  expect([await pageOf("parts"), await pageOf("taxed")]).toMatchObject([
    { status: "refunded", refunded: 1999 },
    {
      status: "fulfilled",
      refunded: 600,
      refunds: [{ tax: 100, number: expect.toBeOneOf([3, 4]) }],
    },
  ]);
});
