import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { addDiscountContract } from "@/shared/contracts/catalog/discounts";
import { pauseProductContract } from "@/shared/contracts/catalog/products";
import * as checkout from "@/shared/contracts/orders/checkout";
import * as ownOrderContracts from "@/shared/contracts/orders/own-orders";
import { exportMovementsContract } from "@/shared/contracts/orders/books";
import { cancelEventContract, refundOrderContract } from "@/shared/contracts/orders/orders";
import { saveSellerContract } from "@/shared/contracts/payments";
import { FRIDAY } from "@/tests/support/diary";
import { usePayingServer } from "@/tests/support/paying-server";
import { minutesPass, openShop, tokenOf } from "@/tests/support/shop";

const { server, ledger } = await usePayingServer();

/** Two $12 mugs that cost $4 to ship, with 20% tax on top, and a $10 guide with none. */
async function fillBasket() {
  server.nowIs("2027-03-01T09:00:00Z");
  const shop = await openShop(server, "stripe");
  const { agentId, add, owner, dashboard, email } = shop;
  const seller = { name: "Kiln Ltd", address: "", taxId: "GB1", taxRate: 20, isTaxAdded: true };
  await dashboard.call(saveSellerContract, { seller, refundHours: 24 });
  const mug = await add({ title: "Mug", price: "12", shippingPrice: "4" }, "physicalProduct");
  const guide = await add(
    { price: "10", taxRate: 0, fileUrl: "https://files.example/a" },
    "digitalProduct",
  );
  const items = [{ productId: mug.productId, quantity: 2 }, { productId: guide.productId }];
  const buyer = {
    name: "=Zoë",
    userEmail: email,
    shippingAddress: "1 Kiln Lane",
    method: "stripe" as const,
  };
  const order = (fields = {}) =>
    owner.call(checkout.orderBasketContract, { agentId, items, ...buyer, ...fields });
  const pageOf = (placed) =>
    server.client().call(ownOrderContracts.orderPageContract, tokenOf(placed));
  return {
    ...shop,
    mug,
    guide,
    items,
    order,
    pageOf,
    stock: async () => [await shop.left(mug.productId), await shop.left(guide.productId)],
    async pay(fields = {}) {
      const placed = await order(fields);
      ledger.pay(placed.orderId);
      return { ...(await pageOf(placed)), orderPath: placed.orderPath };
    },
    async mailed() {
      await server.settled();
      return (await server.mailsTo(email)).map(({ text }) => text).join("\n");
    },
  };
}

test("it has one shipping charge and one code, and is held and released together", async () => {
  const { agentId, owner, order, stock } = await fillBasket();
  await owner.call(addDiscountContract, { agentId, code: "TEN", percentOff: 10 });
  const placed = await order({ discountCode: "ten", expectedTotal: 3972 });
  expect(placed).toMatchObject({
    title: "Mug",
    quantity: 2,
    discount: 340,
    shipping: 400,
    tax: 512,
  });
  expect([ledger.saleOf(placed.orderId).amount, await stock()]).toEqual([3972, [1, 2]]);
  await minutesPass(server, 31);
  expect(await stock()).toEqual([3, 3]);
});

test("a changed price or a short line is shown first, and refuses the whole order", async () => {
  const { agentId, owner, add, order, stock, mug, guide, items } = await fillBasket();
  const [euros, paused] = [await add({ currency: "EUR" }), await add()];
  await owner.call(pauseProductContract, { productId: paused.productId, isPaused: true });
  const tooMany = [items[1], { productId: mug.productId, quantity: 4 }];
  const quote = await server.client().call(checkout.quoteBasketContract, {
    agentId,
    items: [...tooMany, { productId: euros.productId }, { productId: paused.productId }],
  });
  expect(quote.items.map(({ problem }) => problem)).toEqual([
    null,
    "tooFew",
    "otherCurrency",
    "gone",
  ]);
  expect(quote.total).toBe(1000);

  await expect(order({ items: tooMany })).rejects.toThrow("Mug: Only 3 left.");
  await add({ productId: guide.productId, price: "11", taxRate: 0 }, "digitalProduct");
  await expect(order({ expectedTotal: 4360 })).rejects.toMatchObject({ code: "price_changed" });
  expect(await stock()).toEqual([3, 3]);
});

test("baskets that race for the same things in opposite orders sell exactly what there is", async () => {
  const { order, stock, mug, guide } = await fillBasket();
  const both = [{ productId: mug.productId }, { productId: guide.productId }];
  const results = await Promise.allSettled(
    Array.from({ length: 10 }, (_, index) =>
      order({ items: index % 2 ? both : both.toReversed() }),
    ),
  );
  expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(7).fill("sold_out"));
  expect(await stock()).toEqual([0, 0]);
});

test("each partial refund has a credit note, and the export adds up to the provider's total", async () => {
  const { owner, pay, read, stock, pageOf, mailed } = await fillBasket();
  const paid = await pay();
  const { orderId, lines } = paid;
  const refund = (fields = {}) => owner.call(refundOrderContract, { orderId, ...fields });
  const oneMug = {
    lines: [{ lineId: lines[0].lineId, quantity: 1 }],
    requestId: randomUUID(),
    note: "Chipped",
  };
  await Promise.all([refund(oneMug), refund(oneMug)]);
  await server.settled();
  await refund({ lines: [{ lineId: lines[1].lineId, quantity: 1 }] });
  await expect(refund({ amount: 1921 })).rejects.toThrow("Only $19.20 is left to refund.");
  await expect(refund({ lines: [{ lineId: lines[0].lineId, quantity: 2 }] })).rejects.toThrow(
    "Only 1 of Mug",
  );

  expect(await read(paid)).toMatchObject({
    status: "paid",
    refunds: [
      { number: 1, amount: 1440, tax: 240 },
      { number: 2, amount: 1000, tax: 0 },
    ],
  });
  expect([await stock(), (await pageOf(paid)).canDownload]).toEqual([[2, 3], false]);
  expect(await mailed()).toContain("Tax at 20%: $5.60\nTotal: $43.60");
  expect(await mailed()).toContain(
    "Chipped\nCredit note 1, for receipt 1: $14.40, of which $2.40 is tax",
  );

  await refund();
  expect([(await read(paid)).status, await stock()]).toEqual(["refunded", [3, 3]]);
  const { csv } = await owner.call(exportMovementsContract, {
    timezone: "Pacific/Honolulu",
    to: "28-FEB-2027",
  });
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows.map((row) => [row.Type, row.Amount, row.Tax, row["Credit note"]])).toEqual([
    ["Payment", "43.6", "5.6", ""],
    ["Refund", "-14.4", "-2.4", "1"],
    ["Refund", "-10", "0", "2"],
    ["Refund", "-19.2", "-3.2", "3"],
  ]);
  expect(rows[0]).toMatchObject({ Date: "2027-02-28", Payee: "'=Zoë", Receipt: "1" });
  expect(ledger.moneyKept(ledger.saleOf(orderId))).toBe(0);
});

test("a cancelled event refunds its own line, and the rest of the basket stands", async () => {
  const { add, owner, pay, items, pageOf, mailed } = await fillBasket();
  const slots = [{ date: FRIDAY, start: "10:00", end: "11:00" }];
  const { productId, options } = await add(
    { title: "Raku", price: "30", slots, timeZone: "UTC" },
    "Event",
  );
  const paid = await pay({ items: [...items, { productId }] });
  await owner.call(cancelEventContract, { productId, optionId: options[0].optionId });
  expect(await mailed()).toMatch(/your order of 1 × Raku, [^+]* has been cancelled/);
  expect(await pageOf(paid)).toMatchObject({ status: "paid", refunded: 3600, canDownload: true });
});

test("a refund names its own items, and the export splits each row's tax by rate", async () => {
  const { add, owner, pay, items, mailed } = await fillBasket();
  const { productId } = await add({ title: "Tea", price: "10", taxRate: 5 });
  const { orderId, lines } = await pay({ items: [items[0], { productId, quantity: 2 }] });
  const oneTea = [{ lineId: lines[1].lineId, quantity: 1 }];
  await owner.call(refundOrderContract, { orderId, lines: oneTea });
  expect(await mailed()).toContain("We have refunded $10.50 for 1 × Tea.");
  await owner.call(refundOrderContract, { orderId });
  expect(await mailed()).toContain("We have refunded $44.10 for 2 × Mug + 1 × Tea.");

  const { csv } = await owner.call(exportMovementsContract, {});
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows.map((row) => [row.Description, row["Tax rates"], row["Tax by rate"]])).toEqual([
    ["2 × Mug + 2 × Tea", "20% 5%", "20%: 5.60; 5%: 1.00"],
    ["Tea", "5%", "5%: -0.50"],
    ["2 × Mug + Tea", "20% 5%", "20%: -5.60; 5%: -0.50"],
  ]);
});
