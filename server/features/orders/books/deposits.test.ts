import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { updateProfileContract } from "@/shared/contracts/agents/appearance";
import { quoteContract } from "@/shared/contracts/orders/checkout";
import { bookingOrderContract, payNowContract } from "@/shared/contracts/orders/own-orders";
import { incomeContract } from "@/shared/contracts/orders/books";
import { markPaidContract, refundOrderContract } from "@/shared/contracts/orders/orders";
import { cancelBookingContract, markNoShowContract } from "@/shared/contracts/scheduling/bookings";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { usePayingServer } from "@/tests/support/paying-server";
import { openPricedDiary, usd } from "@/tests/support/priced-diary";
import { enableMethod, minutesPass, tokenOf } from "@/tests/support/shop";
import { settleNoShowJob } from "../refunds/cancelled-booking";

const { server, ledger } = await usePayingServer();
const THE_EVENING_BEFORE = "2027-03-04T20:00:00Z";
const upFront = { kind: "percent", percent: 20 } as const;

/** A $50 lesson, whose deposit of $10 is paid. */
async function payDeposit(method: "stripe" | "razorpay" = "stripe") {
  const shop = await openPricedDiary(server, ledger, method, { upFront });
  const order = await shop.pay("09:00");
  const { orderId } = order;
  const openBalance = () => server.client().call(payNowContract, tokenOf(order));
  return {
    ...shop,
    order,
    openBalance,
    markPaid: (fields = {}) => shop.owner.call(markPaidContract, { orderId, ...fields }),
    async payBalance() {
      await openBalance();
      ledger.pay(orderId);
      await shop.pageOf(order);
    },
    async kept() {
      await server.settled();
      return ledger.salesOf(orderId).map(ledger.moneyKept);
    },
  };
}

describe.each(["stripe", "razorpay"] as const)("at %s", (method) => {
  test("a deposit confirms the booking, and its balance is a second payment on the same receipt", async () => {
    const { order, read, bookingOf, payBalance, mailed, owner, kept } = await payDeposit(method);
    expect(await read(order)).toMatchObject({
      status: "partlyPaid",
      number: 1,
      paid: 1000,
      balance: 4000,
    });
    expect((await bookingOf(order)).status).toBe("confirmed");
    expect(await mailed()).toContain("Still to pay: $40.00");

    server.nowIs("2027-03-05T10:00:00Z");
    await payBalance();
    expect(await read(order)).toMatchObject({ status: "paid", number: 1, paid: 5000, balance: 0 });
    expect((await owner.call(incomeContract, {})).days).toMatchObject([
      { date: "2027-03-01", sales: 1000 },
      { date: "2027-03-05", sales: 4000 },
    ]);

    await owner.call(refundOrderContract, { orderId: order.orderId, amount: 4500 });
    expect(await kept()).toEqual([500, 0]);
  });

  test("a balance that is paid at the desk while its link is open is counted once", async () => {
    const { order, read, openBalance, markPaid, kept } = await payDeposit(method);
    await openBalance();
    await markPaid();
    await server.settled();
    ledger.pay(order.orderId);
    await minutesPass(server, 61);
    // Only Stripe's checkout can be closed.
    expect(await kept()).toEqual([1000, method === "stripe" ? 0 : 4000]);
    expect(await read(order)).toMatchObject({ status: "paid", paid: 5000 });
  });

  test("a balance that is paid after the booking was cancelled goes back", async () => {
    const { order, openBalance, visitor, kept, read } = await payDeposit(method);
    await openBalance();
    server.nowIs(THE_EVENING_BEFORE);
    ledger.pay(order.orderId);
    await visitor.call(cancelBookingContract, order.key);
    expect(await kept()).toEqual([1000, 0]);
    expect(await read(order)).toMatchObject({ paid: 1000, balance: 0, refund: null });
  });
});

test("parts are marked paid once each, and never more than is owed", async () => {
  const { order, read, markPaid } = await payDeposit();
  const part = { amount: 1500, requestId: randomUUID() };
  await Promise.all([markPaid(part), markPaid(part)]);
  await expect(markPaid({ amount: 2501 })).rejects.toThrow("Only $25.00 is owed.");
  await markPaid();
  expect((await read(order)).payments.map(({ amount }) => amount)).toEqual([1000, 1500, 2500]);
});

test.each([
  ["in time", false, "refunded", [0], "Your $10.00 is being refunded."],
  ["late", false, "kept", [1000], "Nothing more is owed."],
  ["in time", true, "refunded", [0, 0], "Your $50.00 is being refunded."],
  [
    "late",
    true,
    "partlyKept",
    [1000, 0],
    "Your $40.00 is being refunded. The deposit of $10.00 is not",
  ],
])(
  "cancelled %s, with the balance paid: %s, it is as the visitor was told",
  async (when, isPaid, ifCancelled, money, words) => {
    const { order, visitor, payBalance, kept, mailed, read } = await payDeposit();
    if (isPaid) await payBalance();
    if (when === "late") server.nowIs(THE_EVENING_BEFORE);
    expect(await visitor.call(bookingOrderContract, order.key)).toMatchObject({
      ifCancelled,
      keptIfCancelled: money[0],
    });
    await visitor.call(cancelBookingContract, order.key);
    expect([await kept(), (await read(order)).balance]).toEqual([money, 0]);
    expect(await mailed()).toContain(words);
  },
);

test.each([
  [true, [1000], "Nothing more is owed."],
  [false, [0], "Your $10.00 is being refunded."],
])("the team cancels late, on the client's behalf: %s", async (onTheirBehalf, money, words) => {
  const { order, owner, kept, mailed } = await payDeposit();
  const key = { bookingId: order.key.bookingId, onTheirBehalf };
  server.nowIs(THE_EVENING_BEFORE);
  expect(await owner.call(bookingOrderContract, key)).toMatchObject({ keptIfCancelled: money[0] });
  await owner.call(cancelBookingContract, key);
  expect(await kept()).toEqual(money);
  expect(await mailed()).toContain(words);
});

test("a no-show keeps the deposit and no more, unless the mark is undone", async () => {
  const { order, owner, read, payBalance, kept } = await payDeposit();
  const bookingId = order.key.bookingId;
  async function mark(isNoShow: boolean) {
    await owner.call(markNoShowContract, { bookingId, isNoShow });
    if (isNoShow) await settleNoShowJob.run(server.platform(), { bookingId });
    return (await read(order)).balance;
  }
  server.nowIs("2027-03-05T09:30:00Z");
  expect([await mark(true), await mark(false)]).toEqual([0, 4000]);
  await payBalance();
  await mark(true);
  expect(await kept()).toEqual([1000, 0]);
});

test("a deposit can't be put off while a card would pay it, and nothing up front needs no provider", async () => {
  const { agentId, owner, dashboard, hold } = await openPricedDiary(server, ledger, "stripe", {
    upFront,
  });
  await enableMethod(dashboard, "payLater");
  expect(await owner.call(quoteContract, { agentId })).toMatchObject({
    upFront: 1000,
    methods: ["stripe"],
  });
  await expect(hold("09:00", { method: "payLater" })).rejects.toMatchObject({
    code: "method_unavailable",
  });

  const bare = await openPricedDiary(server, ledger, "free", { upFront: { kind: "nothing" } });
  const order = await bare.hold("09:00", { method: "payLater" });
  expect([order.balance, (await bare.bookingOf(order)).status]).toEqual([5000, "confirmed"]);
  expect(await bare.mailed()).toContain("You can pay at your visit.");
});

test("a visit adds up each service's deposit and tax, and a deposit must fit its price", async () => {
  const { agentId, owner, hold } = await openPricedDiary(server, ledger, "stripe", { upFront });
  const colour = { agentId, title: "Colour", meetingDuration: 60, price: usd(60), taxRate: 20 };
  const fixed = (minor: number) => ({ ...colour, upFront: { kind: "fixed" as const, minor } });
  await expect(owner.call(createEventTypeContract, fixed(6000))).rejects.toThrow(
    "less than the price",
  );
  await expect(owner.call(createEventTypeContract, fixed(10))).rejects.toThrow(
    "no payment below $0.50",
  );

  const { eventTypeId } = await owner.call(createEventTypeContract, fixed(2500));
  const order = await hold("09:00", { thenEventTypeIds: [eventTypeId] });
  expect(order).toMatchObject({
    total: 11_000,
    upFront: 3500,
    taxes: [{ rate: 20, amount: 1000 }],
  });
  expect(ledger.saleOf(order.orderId).amount).toBe(3500);
});

test("a cash deposit is not taken for a balance of the same amount that comes too late", async () => {
  const half = { upFront: { kind: "percent", percent: 50 } } as const;
  const shop = await openPricedDiary(server, ledger, "razorpay", half);
  const order = await shop.hold("09:00", { method: "payLater" }, shop.owner);
  const { orderId } = order;
  await shop.owner.call(markPaidContract, { orderId, amount: 2500 });
  server.nowIs(THE_EVENING_BEFORE);
  await server.client().call(payNowContract, tokenOf(order));
  await shop.visitor.call(cancelBookingContract, await shop.keyOf(order));
  ledger.pay(orderId);
  await minutesPass(server, 61);
  expect(ledger.moneyKept(ledger.saleOf(orderId))).toBe(0);
  expect((await shop.read(order)).payments[0]).toMatchObject({ method: "byHand", amount: 2500 });
});

test("a receipt dates each payment by the business's clock", async () => {
  const { agentId, owner, markPaid, mailed } = await payDeposit();
  await owner.call(updateProfileContract, { agentId, timezone: "America/Los_Angeles" });
  server.nowIs("2027-03-03T02:00:00Z");
  await markPaid();
  expect(await mailed()).toContain("Paid on March 2, 2027: $40.00");
});
