import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { listDocumentsContract } from "@/shared/contracts/brain";
import { addDiscountContract } from "@/shared/contracts/catalog/discounts";
import { savePolicyContract } from "@/shared/contracts/catalog/policies";
import {
  deleteProductContract,
  pauseProductContract,
  publicProductsContract,
} from "@/shared/contracts/catalog/products";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import * as ownOrderContracts from "@/shared/contracts/orders/own-orders";
import { incomeContract } from "@/shared/contracts/orders/books";
import * as orders from "@/shared/contracts/orders/orders";
import { saveCurrencyContract, saveSellerContract } from "@/shared/contracts/payments";
import { openChat } from "@/tests/support/chat";
import { FRIDAY, openDiary } from "@/tests/support/diary";
import { openShop, tokenOf } from "@/tests/support/shop";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer({ LIMIT_DAILY_BOOKINGS_PER_IP: "1000" });

test("stock 3, and two buyers each take 2 at once: one order", async () => {
  const { add, buy, left } = await openShop(server, "payLater");
  const { productId } = await add();
  const results = await Promise.allSettled([
    buy(productId, { quantity: 2 }),
    buy(productId, { quantity: 2 }),
  ]);
  expect(
    results.flatMap((result) => (result.status === "rejected" ? result.reason.message : [])),
  ).toEqual(["Only 1 left."]);
  expect(await left(productId)).toBe(1);
});

test("a shipped order, from pay later to refund, with its receipt and mails", async () => {
  const shop = await openShop(server, "payLater");
  const { owner, agentId } = shop;
  await shop.dashboard.call(saveSellerContract, {
    seller: { name: "Harbour Ltd", address: "1 Quay", taxId: "GB1", taxRate: 20 },
    refundHours: 24,
  });
  await owner.call(addDiscountContract, { agentId, code: "half", percentOff: 50, maxUses: 1 });
  const variedQuantities = [
    { label: "Small", quantity: 5 },
    { label: "Large", quantity: 2 },
  ];
  const { productId, options } = await shop.add(
    { title: "Mug", price: "10", shippingPrice: "2", variedQuantities },
    "physicalProduct",
  );
  const wanted = {
    optionId: options[1]?.optionId,
    quantity: 2,
    shippingAddress: "2 High St",
    discountCode: "HALF",
  };

  await expect(shop.buy(productId, { ...wanted, shippingAddress: "" })).rejects.toThrow(
    "address to ship",
  );
  await expect(shop.buy(productId, { ...wanted, expectedTotal: 1000 })).rejects.toMatchObject({
    code: "price_changed",
  });
  const order = await shop.buy(productId, wanted);
  expect(order).toMatchObject({
    status: "pending",
    discount: 1000,
    shipping: 200,
    total: 1200,
    optionLabel: "Large",
    holdEndsAt: null,
  });
  await expect(
    shop.buy(productId, { ...wanted, optionId: options[0]?.optionId }),
  ).rejects.toMatchObject({ code: "bad_discount_code" });
  expect(await shop.told()).toEqual(expect.arrayContaining(["Sold out", "New order: Sam Reed"]));

  await Promise.all([
    owner.call(orders.markPaidContract, order),
    owner.call(orders.markPaidContract, order),
  ]);
  await server.settled();
  await owner.call(orders.fulfilOrderContract, { orderId: order.orderId, note: "Parcel AB1" });
  await server.settled(); // or the refund makes the mail about shipping out of date
  await owner.call(deleteProductContract, { productId });
  await owner.call(orders.refundOrderContract, { orderId: order.orderId });
  expect(await shop.read(order)).toMatchObject({
    status: "refunded",
    number: 1,
    title: "Mug",
    unitPrice: 1000,
  });

  expect(
    (await shop.subjectsMailed()).map((subject) => subject.replace(/:? (for )?2 ×.*/, "")),
  ).toEqual(["On its way", "Refunded", "Your order", "Your receipt"]);
  const texts = (await server.mailsTo(shop.email)).map(({ text }) => text).join();
  expect(texts).toMatch(
    /Receipt 1[^]*Total: \$12\.00\nIncludes \$2\.00 tax at 20%\nSold by Harbour Ltd, 1 Quay, GB1/,
  );
  expect(texts).not.toMatch(/Sam Reed|High St/);
  expect(await owner.all(listLeadsContract, { agentId })).toMatchObject([{ email: shop.email }]);
});

test("a file is served only while its order is paid, by a link that expires and can be renewed", async () => {
  const { add, buy, owner } = await openShop(server, "payLater");
  const { productId } = await add(
    { digitalFile: new File(["<h1>Glazes</h1>"], "Zoë's guide.html") },
    "digitalProduct",
  );
  const order = await buy(productId);
  const newLink = async () =>
    (await server.client().call(ownOrderContracts.downloadLinkContract, tokenOf(order))).url;
  await expect(newLink()).rejects.toMatchObject({ code: "no_download" });

  await owner.call(orders.markPaidContract, order);
  await add({ productId, digitalFile: new File(["Second edition"], "new.txt") }, "digitalProduct");
  await server.settled();
  const link = await newLink();
  const response = await fetch(link);
  expect(await response.text()).toBe("<h1>Glazes</h1>");
  expect(response.headers.get("content-disposition")).toBe(
    "attachment; filename*=UTF-8''Zo%C3%AB%27s%20guide.html",
  );

  server.nowIs(new Date(Date.now() + 61 * 60_000));
  const renewed = await newLink();
  expect([(await fetch(link)).status, (await fetch(renewed)).status]).toEqual([404, 200]);
  await owner.call(orders.refundOrderContract, order);
  expect((await fetch(renewed)).status).toBe(404);
});

test("an edit keeps the stock that it doesn't name, and bad prices and currencies are refused", async () => {
  const { add, buy, left, dashboard } = await openShop(server, "payLater");
  const { productId } = await add();
  await buy(productId);
  await dashboard.call(saveCurrencyContract, { currency: "INR" });
  expect(await add({ productId, title: "Renamed", quantity: undefined })).toMatchObject({
    price: { minor: 1999, currency: "USD" },
  });
  expect(await left(productId)).toBe(2);

  for (const price of ["1,299", "19.999", "-5", "0", "9999999"])
    await expect(add({ price })).rejects.toMatchObject({ status: 400 });
  await expect(dashboard.call(saveCurrencyContract, { currency: "JPY" as "USD" })).rejects.toThrow(
    "The currency must be one of",
  );
});

test("a visitor's retry is one order, and they may have only three unpaid", async () => {
  const { add, buy, left, agentId } = await openShop(server, "payLater");
  const { productId } = await add({ quantity: 10 });
  const [visitor, requestId] = [await server.visitor(agentId), randomUUID()];
  const repeats = await Promise.all([1, 2, 3].map(() => buy(productId, { requestId }, visitor)));
  expect(new Set(repeats.map(({ orderId }) => orderId)).size).toBe(1);
  await expect(buy(productId, { requestId }, await server.visitor(agentId))).rejects.toMatchObject({
    status: 404,
  });

  await Promise.allSettled([1, 2, 3, 4].map(() => buy(productId, {}, visitor)));
  expect(await left(productId)).toBe(7);
});

test("an event blocks the diary, hides its link, and is cancelled with word to its guests", async () => {
  const diary = await openDiary(server);
  const { add, buy, owner, agentId, email, read } = await openShop(server, "free", diary);
  const event = {
    priceType: "free",
    timeZone: "UTC",
    eventType: "online",
    address: "https://meet.example/x",
    slotDate: FRIDAY,
    slotStart: "10:00",
    slotEnd: "11:00",
    seats: 5,
  } as const;
  const { productId, options } = await add(event, "Event");
  const order = await buy(productId);
  await server.settled();
  expect(await diary.times()).toEqual(["09:00", "11:00"]);
  expect(await server.client().all(publicProductsContract, { agentId })).toMatchObject([
    { address: null, quantity: 4 },
  ]);
  expect(
    (await server.client().call(ownOrderContracts.orderPageContract, tokenOf(order))).place,
  ).toBe("https://meet.example/x");
  await expect(owner.call(deleteProductContract, { productId })).rejects.toMatchObject({
    code: "event_has_guests",
  });

  await server.runDelayedJobs();
  await server.settled();
  await owner.call(orders.cancelEventContract, { productId, optionId: options[0]?.optionId ?? "" });
  expect((await read(order)).status).toBe("cancelled");
  expect(await diary.times()).toEqual(["09:00", "10:00", "11:00"]);
  const mails = await server.mailsTo(email);
  expect(mails.filter(({ subject }) => subject?.startsWith("Coming up"))).toHaveLength(2);
  const invites = mails
    .flatMap(({ attachments }) => attachments.slice(0, 1))
    .map(
      ({ content }) =>
        /METHOD:(\w+)[^]*DTSTART:(\w+)/.exec(String(content))?.slice(1).join(" ") ?? "",
    );
  expect(invites.sort()).toEqual(["CANCEL 20270305T100000Z", "REQUEST 20270305T100000Z"]);
});

test("a guest's order follows a change of the event's joining link", async () => {
  const { add, buy } = await openShop(server, "payLater", await openDiary(server));
  const slot = { date: FRIDAY, start: "10:00", end: "11:00" };
  const event = { priceType: "free", timeZone: "UTC", eventType: "online" } as const;
  const { productId, options } = await add(
    { ...event, slots: [slot], address: "https://meet.example/old" },
    "Event",
  );
  const order = await buy(productId);

  const slots = [{ ...slot, optionId: options[0]?.optionId }];
  await add({ ...event, productId, slots, address: "https://meet.example/new" }, "Event");
  await server.settled();
  expect(
    (await server.client().call(ownOrderContracts.orderPageContract, tokenOf(order))).place,
  ).toBe("https://meet.example/new");
});

test("the agent shows live products, and knows enabled policies but not paused products", async () => {
  const { add, owner, agentId } = await openShop(server, "payLater");
  const guide = await add();
  const mug = await add({ title: "Speckled mug", description: "It is safe in the dishwasher." });
  await owner.call(savePolicyContract, {
    agentId,
    policyId: "refunds",
    enabled: true,
    content: "You can return anything within 30 days for a refund.",
  });
  await server.settled();
  const chat = await openChat(server, agentId);

  expect((await chat.ask("What do you sell?")).cards).toEqual([
    { kind: "products", productIds: [mug.productId, guide.productId] },
  ]);
  expect((await chat.ask("How much is the guide?")).cards).toEqual([
    { kind: "products", productIds: [guide.productId] },
  ]);
  expect((await chat.ask("What is your refund policy?")).content).toContain("30 days");
  expect((await chat.ask("Is the speckled mug safe in the dishwasher?")).content).toContain(
    "dishwasher",
  );
  expect(await owner.all(listDocumentsContract, { agentId })).toEqual([]);

  await owner.call(pauseProductContract, { productId: mug.productId, isPaused: true });
  await server.settled();
  expect((await chat.ask("Is the speckled mug safe in the dishwasher?")).content).not.toContain(
    "dishwasher",
  );
});

test("the export keeps text as text, and income is by day in the owner's zone, net of refunds", async () => {
  const { add, buy, owner, agentId } = await openShop(server, "payLater");
  const { productId } = await add();
  server.nowIs("2030-01-10T19:00:00Z");
  const sold = [await buy(productId, { name: '=HYPERLINK("x") Zoë,\nReed' }), await buy(productId)];
  for (const order of sold) await owner.call(orders.markPaidContract, order);
  server.nowIs("2030-01-12T10:00:00Z");
  await owner.call(orders.refundOrderContract, { orderId: sold[1]?.orderId ?? "" });

  const { csv } = await owner.call(orders.exportOrdersContract, { agentId, search: "zoë" });
  expect(csv[0]).toBe("\uFEFF");
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { Name: `'=HYPERLINK("x") Zoë,\nReed`, Total: "19.99", Receipt: "1" },
  ]);
  expect((await owner.call(incomeContract, { timezone: "Asia/Kolkata" })).days).toEqual([
    { date: "2030-01-11", currency: "USD", sales: 3998, refunds: 0 },
    { date: "2030-01-12", currency: "USD", sales: 0, refunds: 1999 },
  ]);
});

test("a code cannot end in a year that the database can't hold", async () => {
  const { owner, agentId } = await server.business();
  const code = { agentId, code: "OLD", percentOff: 5, expiresAt: "0000-01-01T00:00:00Z" };
  await expect(owner.call(addDiscountContract, code)).rejects.toMatchObject({ status: 400 });
});
