import { describe, expect, test } from "vitest";
import { deleteAgentContract } from "@/shared/contracts/agents/agents";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { quoteContract } from "@/shared/contracts/orders/checkout";
import { bookingOrderContract } from "@/shared/contracts/orders/own-orders";
import { incomeContract } from "@/shared/contracts/orders/books";
import {
  markPaidContract,
  refundOrderContract,
  resolveRefundContract,
} from "@/shared/contracts/orders/orders";
import { erasePersonContract } from "@/shared/contracts/privacy";
import {
  cancelBookingContract,
  markNoShowContract,
  requestRescheduleContract,
  rescheduleContract,
} from "@/shared/contracts/scheduling/bookings";
import { usePayingServer } from "@/tests/support/paying-server";
import { openPricedDiary } from "@/tests/support/priced-diary";

const { server, ledger, providers } = await usePayingServer();

const THE_EVENING_BEFORE = "2027-03-04T20:00:00Z";

test.each(["moves it", "asks for a move"])(
  "when the team %s, the visitor may cancel within the cut-off, and is refunded",
  async (change) => {
    const { pay, diary, owner, visitor, read, mailed } = await openPricedDiary(
      server,
      ledger,
      "stripe",
      { cancellationCutoff: 48 * 60 },
    );
    const order = await pay("09:00");
    server.nowIs(THE_EVENING_BEFORE);
    await (change === "moves it"
      ? diary.move(order.key, "11:00")
      : owner.call(requestRescheduleContract, order.key));
    expect(await mailed()).toContain("If you would rather cancel");
    expect(await visitor.call(bookingOrderContract, order.key)).toMatchObject({
      ifCancelled: "refunded",
    });

    await visitor.call(cancelBookingContract, order.key);
    expect((await read(order)).status).toBe("refunded");
    expect(ledger.moneyKept(ledger.saleOf(order.orderId))).toBe(0);
    expect(await mailed()).toContain("Your $50.00 is being refunded.");
  },
);

describe("a visitor who reads that they must move only after their time has passed", () => {
  const SATURDAY = { date: "06-MAR-2027", startTime: "09:00", userTimezone: "UTC" };

  async function askedTooLate() {
    const shop = await openPricedDiary(server, ledger);
    const order = await shop.pay("09:00");
    server.nowIs("2027-03-05T08:30:00Z");
    await shop.owner.call(requestRescheduleContract, order.key);
    server.nowIs("2027-03-05T18:00:00Z");
    const cancel = () => shop.visitor.call(cancelBookingContract, order.key);
    const move = () => shop.visitor.call(rescheduleContract, { ...order.key, ...SATURDAY });
    return { ...shop, order, cancel, move };
  }

  test("can cancel, and is refunded", async () => {
    const { order, cancel, read, bookingOf } = await askedTooLate();
    expect(await bookingOf(order)).toMatchObject({ status: "confirmed", canVisitorChange: true });
    await cancel();
    expect((await read(order)).status).toBe("refunded");
  });

  test("can move", async () => {
    const { move } = await askedTooLate();
    expect((await move()).start).toBe("2027-03-06T09:00:00.000Z");
  });

  test("cannot move once the team has refunded them", async () => {
    const { order, owner, move } = await askedTooLate();
    await owner.call(refundOrderContract, { orderId: order.orderId });
    await server.settled();
    await expect(move()).rejects.toThrow("has been cancelled");
  });

  test("is refunded if the agent is deleted", async () => {
    const { order, owner, agentId, read } = await askedTooLate();
    await owner.call(deleteAgentContract, { agentId });
    expect((await read(order)).status).toBe("refunded");
  });

  test("cannot cancel if they came after all", async () => {
    const { order, owner, cancel } = await askedTooLate();
    await owner.call(markNoShowContract, { ...order.key, isNoShow: false });
    await expect(cancel()).rejects.toMatchObject({ code: "too_late" });
  });
});

test("a late cancellation is foretold, mailed and shown on the receipt, and can still be refunded", async () => {
  const { pay, owner, visitor, read, mailed, pageOf } = await openPricedDiary(server, ledger);
  const order = await pay("09:00");
  server.nowIs(THE_EVENING_BEFORE);
  expect(await visitor.call(bookingOrderContract, order.key)).toMatchObject({
    ifCancelled: "kept",
  });
  expect(await owner.call(bookingOrderContract, order.key)).toMatchObject({
    ifCancelled: "refunded",
  });

  await visitor.call(cancelBookingContract, order.key);
  expect(await mailed()).toContain("Your $50.00 is not refunded, as that needed 24 hours' notice.");
  expect(await pageOf(order)).toMatchObject({
    status: "paid",
    isCalledOff: true,
    bookingPath: null,
  });

  await owner.call(refundOrderContract, { orderId: order.orderId });
  expect((await read(order)).status).toBe("refunded");
});

describe("a booking that its visitor moves to the next Friday, and cancels on the Monday between", () => {
  const NEXT_FRIDAY = { date: "12-MAR-2027", startTime: "09:00", userTimezone: "UTC" };
  const THE_MONDAY_BETWEEN = "2027-03-08T09:00:00Z";

  async function moveAndCancel(movedAt: string) {
    const { pay, visitor, read, pageOf, mailed } = await openPricedDiary(server, ledger);
    const order = await pay("09:00");
    server.nowIs(movedAt);
    await visitor.call(rescheduleContract, { ...order.key, ...NEXT_FRIDAY });
    await server.settled();
    const { refundableUntil } = await pageOf(order);
    server.nowIs(THE_MONDAY_BETWEEN);
    await visitor.call(cancelBookingContract, order.key);
    return { refundableUntil, status: (await read(order)).status, mail: await mailed() };
  }

  test("is refunded if it was moved in good time", async () => {
    expect(await moveAndCancel("2027-03-04T08:00:00Z")).toMatchObject({
      refundableUntil: "2027-03-11T09:00:00.000Z",
      status: "refunded",
    });
  });

  test("is not refunded if it was moved late, and the mail says why", async () => {
    expect(await moveAndCancel(THE_EVENING_BEFORE)).toMatchObject({
      refundableUntil: null,
      status: "paid",
      mail: expect.stringContaining("24 hours' notice of the time that you moved it from"),
    });
  });

  test("is refunded if it was paid for only after a late move", async () => {
    const { hold, keyOf, visitor, owner, read } = await openPricedDiary(server, ledger, "payLater");
    const order = await hold("09:00");
    const key = await keyOf(order);
    server.nowIs(THE_EVENING_BEFORE);
    await visitor.call(rescheduleContract, { ...key, ...NEXT_FRIDAY });
    await server.settled();
    server.nowIs(THE_MONDAY_BETWEEN);
    await owner.call(markPaidContract, { orderId: order.orderId });
    await visitor.call(cancelBookingContract, key);
    expect((await read(order)).refund).toBe("manual");
  });
});

test("checkout promises no refund that the cut-off would forbid", async () => {
  const { agentId, pay, visitor, read } = await openPricedDiary(server, ledger, "stripe", {
    cancellationCutoff: 72 * 60,
  });
  expect((await server.client().call(quoteContract, { agentId })).refundHours).toBe(72);
  const order = await pay("09:00");
  server.nowIs("2027-03-02T08:58:00Z");
  await visitor.call(cancelBookingContract, order.key);
  expect((await read(order)).status).toBe("refunded");
});

test("a cancellation starts its refund at once, so deleting the agent straight after cannot lose it", async () => {
  const { pay, visitor, owner, agentId, read } = await openPricedDiary(server, ledger);
  const order = await pay("09:00");
  const results = await Promise.allSettled([
    visitor.call(cancelBookingContract, order.key),
    owner.call(deleteAgentContract, { agentId }),
  ]);
  expect(
    results.filter((result) => result.status === "rejected" && result.reason.status >= 500),
  ).toEqual([]);
  expect((await read(order)).status).toBe("refunded");
});

test("erasing a person never drops a booking that they paid for", async () => {
  const { pay, owner, agentId, read } = await openPricedDiary(server, ledger);
  const order = await pay("09:00");
  const [{ leadId }] = await owner.all(listLeadsContract, { agentId });
  const erase = () => owner.call(erasePersonContract, { leadId });
  await expect(erase()).rejects.toThrow("still to come");

  await owner.call(cancelBookingContract, order.key);
  await server.settled();
  await erase();
  expect(await read(order)).toMatchObject({ status: "refunded", name: "" });
});

describe.each(["stripe", "razorpay"] as const)("a refund that %s refuses", (method) => {
  async function refused() {
    const shop = await openPricedDiary(server, ledger, method);
    const order = await shop.pay("09:00");
    const [{ orderId }, sale] = [order, ledger.saleOf(order.orderId)];
    const resolve = (resolution: "paidAnotherWay" | "withdrawn") =>
      shop.owner.call(resolveRefundContract, { orderId, resolution });
    await expect(resolve("paidAnotherWay")).rejects.toMatchObject({ code: "wrong_order_state" });

    ledger.nextRefundState = "failed";
    await shop.owner.call(refundOrderContract, { orderId });
    expect((await shop.read(order)).refund).toBe("failed");
    /** The order, after the provider has told of its refund again. */
    async function reread() {
      await providers.sendRefundWebhook(
        shop.webhookUrl,
        sale,
        sale.refunds.at(-1) ?? sale.refunds[0],
      );
      return shop.read(order);
    }
    const refundsInIncome = async () => (await shop.owner.call(incomeContract, {})).days[0].refunds;
    return { ...shop, order, sale, resolve, reread, refundsInIncome };
  }

  test("can be recorded as paid another way, and is then never sent", async () => {
    const { resolve, reread, sale, owner, order, refundsInIncome, bookingOf } = await refused();
    await resolve("paidAnotherWay");
    await owner.call(refundOrderContract, { orderId: order.orderId });
    expect(await reread()).toMatchObject({ status: "refunded", refund: "done" });
    expect([ledger.moneyKept(sale), await refundsInIncome()]).toEqual([5000, 5000]);
    expect((await bookingOf(order)).status).toBe("cancelled");
  });

  test("can be withdrawn, and asked for again later", async () => {
    const { resolve, reread, owner, order, bookingOf, read } = await refused();
    await resolve("withdrawn");
    expect(await reread()).toMatchObject({ status: "paid", refund: null });
    expect((await bookingOf(order)).status).toBe("confirmed");

    await owner.call(refundOrderContract, { orderId: order.orderId });
    expect(await read(order)).toMatchObject({ status: "refunded", refundResolution: null });
  });

  test("leaves Income when it is withdrawn after the bank turned it down", async () => {
    const { resolve, reread, owner, order, sale, refundsInIncome } = await refused();
    await owner.call(refundOrderContract, { orderId: order.orderId });
    await server.settled();
    sale.refunds[1].state = "failed";
    expect(await reread()).toMatchObject({ status: "refunded", refund: "failed" });
    await resolve("withdrawn");
    expect(await reread()).toMatchObject({ status: "paid", refund: null, isCalledOff: true });
    expect(await refundsInIncome()).toBe(0);
  });
});
