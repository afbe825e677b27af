import { parse } from "csv-parse/sync";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sweepMembershipsJob } from "@/server/features/memberships/settle-membership";
import { readLedger } from "@/server/features/packs/ledger";
import { sessions } from "@/server/features/scheduling/tables";
import { joinMembershipContract } from "@/shared/contracts/memberships";
import * as checkout from "@/shared/contracts/orders/checkout";
import * as ownOrderContracts from "@/shared/contracts/orders/own-orders";
import { exportMovementsContract, incomeContract } from "@/shared/contracts/orders/books";
import * as orders from "@/shared/contracts/orders/orders";
import { saveSellerContract } from "@/shared/contracts/payments";
import { cancelBookingContract } from "@/shared/contracts/scheduling/bookings";
import { saveClassContract } from "@/shared/contracts/scheduling/classes";
import { sumOf } from "@/shared/money/order-total";
import { usePayingServer } from "@/tests/support/paying-server";
import { openPricedDiary, usd } from "@/tests/support/priced-diary";
import { minutesPass, tokenOf } from "@/tests/support/shop";
import { watchAccountsJob } from "../refunds/watch-accounts";

const { server, ledger, providers } = await usePayingServer();
const { subscriptions } = providers;
subscriptions.now = () => server.platform().now();
const [STOCK, SEATS, CREDITS] = [6, 3, 2];
const DATES = ["05-MAR-2027", "12-MAR-2027"];

/** What is named more often is done more often. */
const DEEDS =
  `basket pack seat credit credit pay pay pay pay balance balance event event return abandon
  refundPart refundPart refundLine refundAll refundThere failRefund dispute decide cancel wait
  renew renew failRenewal mendRenewal memberEvent troubleRenewal`.split(/\s+/);
const step = fc.tuple(fc.constantFrom(...DEEDS), fc.nat(11), fc.boolean());

/** A studio with mugs, a class that takes a deposit, and a pack and a membership for it. One client does everything. */
async function openStudio(method: "stripe" | "razorpay") {
  const shop = await openPricedDiary(server, ledger, method);
  const { owner, agentId, email, add, webhookUrl } = shop;
  const seller = { name: "", address: "", taxId: "", taxRate: 19, isTaxAdded: true };
  await shop.dashboard.call(saveSellerContract, { seller, refundHours: 120 });
  const { eventTypeId } = await owner.call(saveClassContract, {
    agentId,
    title: "Yoga",
    seats: SEATS,
    meetingDuration: 60,
    price: usd(33),
    upFront: { kind: "percent", percent: 30 },
    weekly: [{ day: "Friday", startTime: "14:00" }],
  });
  const mug = await add(
    { title: "Mug", quantity: STOCK, shippingPrice: "3.33" },
    "physicalProduct",
  );
  const pack = await add(
    {
      title: "Pack",
      quantityUnlimited: true,
      taxRate: 7,
      credits: CREDITS,
      eventTypeIds: [eventTypeId],
    },
    "pack",
  );
  const placed: ownOrderContracts.BuyersOrder[] = [];
  const buy = async (...items) =>
    placed.push(
      await owner.call(checkout.orderBasketContract, {
        agentId,
        items,
        method,
        name: "Sam",
        userEmail: email,
        shippingAddress: "1 Kiln Lane",
      }),
    );
  const book = async (pick: number, fields = {}) =>
    placed.push(
      await shop.hold(
        "14:00",
        { eventTypeId, date: DATES[pick % 2], name: `Guest ${placed.length}`, ...fields },
        owner,
      ),
    );

  await buy({ productId: mug.productId, quantity: 2 }, { productId: pack.productId });
  await book(0);
  for (const order of placed) ledger.pay(order.orderId);
  await Promise.all(placed.map(shop.pageOf));

  const plan = await add(
    { title: "Club", interval: "month", credits: CREDITS, eventTypeIds: [eventTypeId] },
    "membership",
  );
  const member = { agentId, productId: plan.productId, method, name: "Sam", userEmail: email };
  const { membershipId } = await owner.call(joinMembershipContract, member);
  ledger.pay(membershipId);
  const tellOfMember = (claim) => providers.sendMembershipWebhook(webhookUrl, membershipId, claim);

  /** A webhook is lost unless `isHeard`. */
  async function act(deed: string, pick: number, isHeard: boolean) {
    const order = placed[placed.length - 1 - (pick % Math.min(placed.length, 4))];
    const { orderId, lines, bookingId } = order;
    const sales = ledger.salesOf(orderId);
    const sale = sales[pick % sales.length];
    const tellOf = (refund) => isHeard && providers.sendRefundWebhook(webhookUrl, sale, refund);
    const tellOfDispute = (dispute) =>
      isHeard && providers.sendDisputeWebhook(webhookUrl, sale, dispute);
    const deeds = {
      basket: () =>
        buy({ productId: pack.productId }, { productId: mug.productId, quantity: 1 + (pick % 2) }),
      pack: () => buy({ productId: pack.productId, quantity: 1 + (pick % 2) }),
      seat: () => book(pick),
      credit: () => book(pick, { method: "credit" }),
      async pay() {
        if (sale) ledger.pay(orderId);
        if (sale && isHeard) await providers.sendWebhook(webhookUrl, orderId, "paid");
      },
      async balance() {
        await server.client().call(ownOrderContracts.payNowContract, tokenOf(order));
        if (sale && isHeard) ledger.pay(orderId);
      },
      event: () => sale && providers.sendWebhook(webhookUrl, orderId, isHeard ? "paid" : "expired"),
      return: () => shop.pageOf(order),
      abandon: () => server.client().call(ownOrderContracts.abandonOrderContract, tokenOf(order)),
      refundPart: () => owner.call(orders.refundOrderContract, { orderId, amount: 301 + pick }),
      refundLine: () =>
        owner.call(orders.refundOrderContract, {
          orderId,
          lines: [{ lineId: lines[pick % lines.length].lineId, quantity: 1 }],
        }),
      refundAll: () => owner.call(orders.refundOrderContract, { orderId }),
      refundThere: () => sale && tellOf(ledger.refundByHand(sale, pick % 2 ? { amount: 500 } : {})),
      failRefund: () =>
        sale?.refunds[0] && tellOf(Object.assign(sale.refunds[0], { state: "failed" })),
      dispute: () => sale && !sale.disputes && tellOfDispute(ledger.dispute(sale)),
      decide: () =>
        sale?.disputes?.[0].state === "open" &&
        tellOfDispute(Object.assign(sale.disputes[0], { state: pick % 3 ? "lost" : "won" })),
      async cancel() {
        if (bookingId)
          await (isHeard ? owner : shop.visitor).call(
            cancelBookingContract,
            await shop.keyOf(order),
          );
      },
      wait: () => minutesPass(server, 16),
      renew: () => subscriptions.renew(membershipId) && isHeard && tellOfMember("charged"),
      failRenewal: () =>
        subscriptions.failRenewal(membershipId) && isHeard && tellOfMember("failed"),
      mendRenewal: async () => ledger.pay(membershipId),
      memberEvent: () => tellOfMember(["joined", "charged", "failed", "cancelled"][pick % 4]),
      async troubleRenewal() {
        const charge = ledger.saleOf(membershipId);
        if (isHeard) ledger.refundByHand(charge, { amount: 700 });
        else ledger.dispute(charge).state = "lost";
      },
    };
    try {
      await deeds[deed]();
    } catch (error) {
      // Ours or the provider's refusal of a deed that can't be done now.
      if (![400, 404, 409].includes(error.status ?? error.statusCode)) throw error;
    }
  }
  return { ...shop, mug, eventTypeId, membershipId, act };
}

test.each(["stripe", "razorpay"] as const)(
  "whatever is done, and whichever of %s's events repeat, come late or are lost, the books add up",
  { timeout: 300_000 },
  (method) =>
    fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 24, maxLength: 30 }), async (steps) => {
        const { owner, agentId, mug, eventTypeId, membershipId, act, left } =
          await openStudio(method);
        // Nothing waits for the work that a step sets off, so that work races the next step.
        for (const each of steps) await act(...each);
        await server.settled();
        await minutesPass(server, 24 * 60);
        await sweepMembershipsJob.run(server.platform(), {});
        await server.settled();
        await watchAccountsJob.run(server.platform(), {});
        await server.settled();

        const all = await owner.all(orders.listOrdersContract, { agentId });
        const { csv } = await owner.call(exportMovementsContract, { agentId });
        const rows = parse(csv, { bom: true, columns: true });
        const centsOf = (some, column: string) =>
          sumOf(some, (row) => Math.round(row[column] * 100));
        const periods = all.filter(({ type }) => type === "membership");
        const charges = ledger.salesOf(membershipId).filter(({ state }) => state === "paid");
        expect(periods.length).toBe(charges.length);
        expect(sumOf(periods, ({ paid, refunded }) => paid - refunded)).toBe(
          sumOf(charges, ledger.moneyKept),
        );
        for (const { orderId, status, paid, refunded, total, tax } of all.filter(
          (order) => !periods.includes(order),
        )) {
          const its = rows.filter((row) => row["Order id"] === orderId);
          expect(centsOf(its, "Amount")).toBe(sumOf(ledger.salesOf(orderId), ledger.moneyKept));
          expect([status === "pending", paid > total, refunded > paid]).toEqual([
            false,
            false,
            false,
          ]);
          const taxKept = paid === refunded ? 0 : paid === total && refunded === 0 ? tax : null;
          expect(taxKept ?? centsOf(its, "Tax")).toBe(centsOf(its, "Tax"));
        }
        const { days } = await owner.call(incomeContract, { agentId });
        expect(sumOf(days, ({ sales, refunds }) => sales - refunds)).toBe(
          sumOf(all, ({ paid, refunded }) => paid - refunded),
        );
        const notes = [...new Set(rows.map((row) => Number(row["Credit note"])).filter(Boolean))];
        expect(Math.max(0, ...notes)).toBe(notes.length);

        const standing = all.filter(
          ({ status, isCalledOff }) => ["paid", "partlyPaid"].includes(status) && !isCalledOff,
        );
        const mugs = standing.flatMap(({ lines }) =>
          lines.filter(({ productId }) => productId === mug.productId),
        );
        expect(await left(mug.productId)).toBe(
          STOCK - sumOf(mugs, ({ quantity, returned }) => quantity - returned),
        );
        const { db } = server.platform();
        const dates = await db.select().from(sessions).where(eq(sessions.eventTypeId, eventTypeId));
        expect(sumOf(dates, ({ taken }) => taken)).toBe(
          standing.filter(({ bookingId }) => bookingId).length,
        );

        const grants = await readLedger(db, all[0].leadId);
        const packs = all.flatMap(({ paid, lines }) =>
          paid > 0 ? lines.filter(({ type }) => type === "pack" || type === "membership") : [],
        );
        expect(sumOf(grants, ({ granted }) => granted)).toBe(
          sumOf(packs, ({ quantity }) => quantity * CREDITS),
        );
        const entries = grants.flatMap((grant) => grant.entries);
        expect(sumOf(grants, (grant) => grant.left)).toBe(sumOf(entries, ({ change }) => change));
        const spent = all.filter((order) => order.method === "credit" && order.status === "paid");
        expect(sumOf(entries, ({ bookingId, change }) => (bookingId ? -change : 0))).toBe(
          spent.length,
        );
      }),
      { numRuns: 5, endOnFailure: true },
    ),
);
