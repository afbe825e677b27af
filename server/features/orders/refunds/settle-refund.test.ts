import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { orderPageContract } from "@/shared/contracts/orders/own-orders";
import { incomeContract } from "@/shared/contracts/orders/books";
import { refundOrderContract } from "@/shared/contracts/orders/orders";
import { addWebhookContract } from "@/shared/contracts/webhooks";
import { sendStripeEvent, startPaymentProviders } from "@/tests/stand-ins/payments/index";
import type { Refund } from "@/tests/stand-ins/payments/ledger";
import { toStripeRefund } from "@/tests/stand-ins/payments/stripe";
import { startWebhookReceiver } from "@/tests/stand-ins/webhook-receiver";
import { minutesPass, openShop, tokenOf } from "@/tests/support/shop";
import { useTestServer } from "@/tests/support/test-server";
import { findOrder } from "../find-order";
import { settleOrder } from "../settling/settle-order";
import { watchAccountsJob } from "./watch-accounts";

const [providers, receiver] = [await startPaymentProviders(), await startWebhookReceiver()];
const { ledger } = providers;
afterAll(providers.stop);
afterAll(receiver.stop);
const server = useTestServer({
  ...providers.settings,
  ALLOWED_PRIVATE_HOSTS: receiver.host,
  LOG_LEVEL: "error",
});

const PAID = {
  status: "paid",
  refund: null,
  left: 2,
  canDownload: true,
  mails: 0,
  events: 0,
  refunded: 0,
};
const REFUNDED = {
  status: "refunded",
  refund: "done",
  left: 3,
  canDownload: false,
  mails: 1,
  events: 1,
  refunded: 1999,
};

/** One of three downloads, which the buyer has paid for. */
async function sell(method: "stripe" | "razorpay", { isSeen = true } = {}) {
  const shop = await openShop(server, method);
  const { owner } = shop;
  const path = `/${randomUUID()}`;
  const url = `http://${receiver.host}${path}`;
  await owner.call(addWebhookContract, { url, events: ["order.refunded"] });
  const { productId } = await shop.add({ fileUrl: "https://files.example/a" }, "digitalProduct");
  const order = await shop.buy(productId);
  const sale = ledger.saleOf(order.orderId);
  const visitPage = () => server.client().call(orderPageContract, tokenOf(order));
  ledger.pay(order.orderId);
  if (isSeen) await visitPage();
  await server.settled();

  return {
    ...shop,
    order,
    sale,
    refundHere: () => owner.call(refundOrderContract, order),
    announce: (refund: Refund) => providers.sendRefundWebhook(shop.webhookUrl, sale, refund),
    warnings: async () => (await shop.told()).filter((title) => !title.endsWith("Sam Reed")),
    async outcome() {
      const { status, refund } = await shop.read(order);
      return {
        status,
        refund,
        left: await shop.left(productId),
        canDownload: (await visitPage()).canDownload,
        mails: (await shop.subjectsMailed()).filter((subject) => /refund/i.test(subject)).length,
        events: receiver.posts.filter((post) => post.path === path).length,
        refunded: (await owner.call(incomeContract, {})).days.reduce(
          (sum, day) => sum + day.refunds,
          0,
        ),
      };
    },
  };
}

describe.each(["stripe", "razorpay"] as const)("a refund in %s's dashboard", (method) => {
  test("ends the order once, however its events repeat and reorder, and an untrue one does nothing", async () => {
    const { sale, announce, outcome, warnings } = await sell(method);
    await announce({ id: "untrue", key: "", amount: 1999, state: "done" });
    expect(await outcome()).toEqual(PAID);

    const refund = ledger.refundByHand(sale);
    await Promise.all([refund, refund, { ...refund, state: "pending" as const }].map(announce));
    expect(await outcome()).toEqual(REFUNDED);
    await announce({ ...refund, state: "failed" });
    expect([await outcome(), await warnings()]).toEqual([REFUNDED, []]);
  });

  test("is found when it comes before we know of the payment", async () => {
    const { sale, announce, outcome } = await sell(method, { isSeen: false });
    await announce(ledger.refundByHand(sale));
    await minutesPass(server, 2);
    expect(await outcome()).toEqual(REFUNDED);
  });

  test.each(["done", "pending"] as const)(
    "that is %s just as ours is sent pays the buyer once",
    async (state) => {
      const { sale, announce, outcome, refundHere, warnings } = await sell(method);
      ledger.beforeNextRefund = () => announce(ledger.refundByHand(sale, { state }));
      await refundHere();
      expect((await outcome()).refund).toBe(state);

      for (const refund of sale.refunds) refund.state = "done";
      await minutesPass(server, 11);
      expect([await outcome(), await warnings(), sale.refunds.length]).toEqual([REFUNDED, [], 1]);
    },
  );

  test("that is pending closes the download, and if it fails the team can try again", async () => {
    const { sale, announce, outcome, refundHere, warnings } = await sell(method);
    const refund = ledger.refundByHand(sale, { state: "pending" });
    await announce(refund);
    expect(await outcome()).toEqual({ ...PAID, refund: "pending", canDownload: false });

    refund.state = "failed";
    await Promise.all([announce(refund), announce({ ...refund, state: "done" })]);
    expect(await outcome()).toEqual({ ...PAID, refund: "failed", canDownload: false });
    expect(await warnings()).toEqual(["A refund failed"]);

    await refundHere();
    expect([await outcome(), ledger.moneyKept(sale)]).toEqual([REFUNDED, 0]);
  });

  test("that is first heard of after it failed ends the same way", async () => {
    const { sale, announce, outcome, warnings } = await sell(method);
    await announce(ledger.refundByHand(sale, { state: "failed" }));
    expect(await outcome()).toEqual({ ...PAID, refund: "failed", canDownload: false });
    expect(await warnings()).toEqual(["A refund failed"]);
  });

  test("that the bank turns down after it was done is owed again, and restocks only once", async () => {
    const { sale, announce, outcome, refundHere, warnings } = await sell(method);
    const refund = ledger.refundByHand(sale);
    await announce(refund);
    await server.settled();
    refund.state = "failed";
    await announce(refund);
    expect(await outcome()).toEqual({ ...REFUNDED, refund: "failed", refunded: 0 });
    expect(await warnings()).toEqual(["A refund failed"]);

    await refundHere();
    expect([await outcome(), ledger.moneyKept(sale)]).toEqual([REFUNDED, 0]);
  });

  test("of a part is booked once and leaves the order standing, and ours then sends the rest", async () => {
    const { sale, announce, outcome, refundHere, told } = await sell(method);
    await announce(ledger.refundByHand(sale, { amount: 1000, state: "failed" }));
    expect(await outcome()).toEqual({ ...PAID, refund: "failed" });
    const part = ledger.refundByHand(sale, { amount: 1000 });
    await Promise.all([part, part].map(announce));
    await announce(part);
    expect(await outcome()).toEqual({ ...PAID, mails: 1, refunded: 1000 });
    expect((await told()).filter((title) => /partly/i.test(title))).toHaveLength(1);

    await refundHere();
    expect([await outcome(), ledger.moneyKept(sale)]).toEqual([{ ...REFUNDED, mails: 2 }, 0]);
  });

  test("is found with no webhook, and so is its bouncing back", async () => {
    const { sale, outcome } = await sell(method);
    const refund = ledger.refundByHand(sale);
    await watchAccountsJob.run(server.platform(), {});
    expect(await outcome()).toEqual(REFUNDED);
    refund.state = "failed";
    await watchAccountsJob.run(server.platform(), {});
    expect(await outcome()).toEqual({ ...REFUNDED, refund: "failed", refunded: 0 });
  });

  test("a dispute is told with its deadline, bars a refund, and is booked while it is lost", async () => {
    const { sale, owner, outcome, refundHere, warnings, webhookUrl } = await sell(method);
    const dispute = ledger.dispute(sale, { respondBy: Date.parse("2027-04-02T15:00:00Z") / 1000 });
    await watchAccountsJob.run(server.platform(), {});
    expect([await outcome(), await warnings()]).toEqual([PAID, ["A payment is disputed"]]);
    expect((await owner.all(listNotificationsContract, {}))[0]?.message).toMatch(
      /by April 2, 2027 at 3:00/,
    );
    await expect(refundHere()).rejects.toMatchObject({ code: "payment_disputed" });

    dispute.state = "lost";
    await minutesPass(server, 6 * 60 + 1);
    expect(await outcome()).toEqual({ ...REFUNDED, mails: 0 });
    dispute.state = "won";
    await providers.sendDisputeWebhook(webhookUrl, sale, dispute);
    expect(await outcome()).toMatchObject({ status: "paid", refund: null, refunded: 0 });
    expect((await warnings()).sort()).toEqual([
      "A dispute ended in your favour",
      "A dispute was lost",
      "A payment is disputed",
    ]);
  });

  test("in parts counts once they add up and all are done", async () => {
    const { sale, announce, outcome } = await sell(method);
    const first = ledger.refundByHand(sale, { amount: 999, state: "pending" });
    const parts = Array.from({ length: 10 }, () => ledger.refundByHand(sale, { amount: 100 }));
    await Promise.all(parts.map(announce));
    expect(await outcome()).toMatchObject({ status: "paid", refund: "pending" });
    first.state = "done";
    await minutesPass(server, 11);
    expect(await outcome()).toEqual({ ...REFUNDED, mails: 2 });
  });

  test("a paid order is not asked about for ever, even once its key is refused", async () => {
    const { sale, order, outcome } = await sell(method);
    sale.merchant = "someone else";
    await settleOrder(server.platform(), order.orderId);
    expect(await outcome()).toEqual(PAID);
    expect(await findOrder(server.platform().db, order.orderId)).toMatchObject({
      nextCheckAt: null,
      payments: [{ nextCheckAt: null }],
    });
  });
});

test("an older Stripe endpoint's charge.refunded is followed too", async () => {
  const { sale, webhookUrl, outcome } = await sell("stripe");
  const { payment_intent } = toStripeRefund(sale, ledger.refundByHand(sale));
  const charge = { id: "ch_one", object: "charge", payment_intent };
  expect(
    await sendStripeEvent(webhookUrl, "charge.refunded", { ...charge, payment_intent: null }),
  ).toBe(200);
  expect(await outcome()).toEqual(PAID);
  await sendStripeEvent(webhookUrl, "charge.refunded", charge);
  expect(await outcome()).toEqual(REFUNDED);
});
