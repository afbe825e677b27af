import type { Page } from "playwright/test";
import { deleteAgentContract } from "@/shared/contracts/agents/agents";
import { addDiscountContract } from "@/shared/contracts/catalog/discounts";
import { saveProductContracts } from "@/shared/contracts/catalog/products";
import { listOrdersContract } from "@/shared/contracts/orders/orders";
import { listBookingsContract } from "@/shared/contracts/scheduling/bookings";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { bookingPagePath } from "@/shared/paths/scheduling";
import { productPath } from "@/shared/paths/selling";
import { formatDate } from "@/shared/time/time";
import { readOutbox } from "@/tests/support/outbox";
import { expect, expectSoundScreen, keepScreenshot, test } from "./fixtures";
import {
  chooseTimeInThreeDays,
  connectStripe,
  inThreeDays,
  openEveryMorning,
  press,
} from "./support/shopping";

test.use({ hasProviders: true, timezoneId: "UTC" });

const UTC = { timezoneId: "UTC" };

async function chooseNine(page: Page, email: string) {
  await chooseTimeInThreeDays(page, /^9:00/);
  await page.getByLabel("Name").fill("Priya Rao");
  await page.getByLabel("Email").fill(email);
}

async function typeCode(page: Page, code: string) {
  await press(page, "Add a discount code");
  await page.getByLabel("Discount code").fill(code);
}

test("a rupee event is held, released, paid for with a typed code and cancelled late, and its receipt outlives the agent", async ({
  given,
  product,
  providers: { payments },
}) => {
  const coach = await given.business({ name: "Dune Coaching", knows: "" });
  const { api, agentId } = coach;
  await openEveryMorning(coach);
  const dashboard = await coach.open("/admin/business/payments", UTC);

  await test.step("a new event is priced in the team's currency, and hidden until it can be paid for", async () => {
    const currency = dashboard.getByRole("region", { name: "Currency" });
    await currency.getByLabel("Currency").selectOption("INR");
    await press(currency, "Save");
    await expect(dashboard.getByText("Currency updated")).toBeVisible();
    await dashboard.getByLabel("Hours' notice").fill("120");
    await press(dashboard.getByRole("region", { name: "Receipts and refunds" }), "Save");
    await expect(dashboard.getByText("Details updated")).toBeVisible();
    await expectSoundScreen(dashboard, "payment-setup");

    await dashboard.goto(`${product.url}/admin/calendar/add`);
    await dashboard.getByLabel("Name").fill("Lesson");
    await dashboard.getByLabel("Price").fill("900");
    await dashboard.getByLabel("Cancellation cut-off").fill("2");
    await expect(dashboard.getByLabel("Currency")).toHaveValue("INR");
    await expect(dashboard.getByLabel("Currency").getByRole("option")).toHaveCount(5);
    await press(dashboard, "Save event");
    await expect(dashboard.getByText("Visitors cannot book it")).toBeVisible();
    await expectSoundScreen(dashboard, "unpayable-event");
    await dashboard.getByRole("link", { name: "Set up payments" }).click();
    await connectStripe(dashboard);
    await api.call(addDiscountContract, { agentId, code: "DIWALI", amountOff: "400" });
  });

  const visitor = await coach.visit(bookingPagePath(agentId), UTC);
  await test.step("Back from the pay page, Priya sees her hold and releases it", async () => {
    await chooseNine(visitor, "priya-rupees@example.com");
    await expect(visitor.getByText("If you cancel after paying, it isn't refunded")).toContainText(
      "last 2 hours",
    );
    await press(visitor, "Continue to payment");
    await expect(visitor.getByRole("link", { name: "Pay with Stripe" })).toBeVisible();
    await visitor.goBack();
    await expect(visitor.getByRole("link", { name: "Resume payment" })).toBeVisible();
    await expectSoundScreen(visitor, "own-hold");
    await press(visitor, "Release it");
    await expect(visitor.getByRole("link", { name: "Resume payment" })).toBeHidden();
  });

  await test.step("a code counts without Apply, and a wrong one stops her", async () => {
    await chooseNine(visitor, "priya-rupees@example.com");
    await typeCode(visitor, "DIWAL");
    await press(visitor, "Continue to payment");
    await expect(visitor.getByLabel("Discount code")).toHaveAccessibleDescription(/isn't valid/);
    await keepScreenshot(visitor, "wrong-code");
    await visitor.getByLabel("Discount code").fill("diwali");
    await press(visitor, "Continue to payment");
    await visitor.getByRole("link", { name: "Pay with Stripe" }).click();
    await press(visitor, "Pay now");
    await expect(visitor.getByText("Receipt 1")).toBeVisible();
    expect(await api.all(listOrdersContract, { agentId, status: "paid" })).toMatchObject([
      { total: 50_000 },
    ]);
  });
  const receiptUrl = visitor.url();

  await test.step("each side is told what cancelling does to the money", async () => {
    await dashboard.goto(`${product.url}/admin/calendar/meetings?view=upcoming`);
    await dashboard.getByRole("button", { name: /Priya Rao/ }).click();
    await expect(dashboard.getByRole("dialog").getByText("₹500.00")).toBeVisible();
    await keepScreenshot(dashboard, "paid-meeting");
    await press(dashboard, "Cancel meeting");
    await expect(dashboard.getByText("Their ₹500.00 is refunded in full.")).toBeVisible();
    await dashboard.goto(`${product.url}/admin/commerce/orders?status=paid`);
    await dashboard.getByRole("button", { name: /Priya Rao/ }).click();
    await press(dashboard, "Refund");
    await expect(dashboard.getByText("Their meeting is cancelled too")).toBeVisible();

    await visitor.getByRole("link", { name: "Move or cancel" }).click();
    await press(visitor, "Cancel booking");
    await expect(visitor.getByText("your ₹500.00 is not refunded")).toBeVisible();
    await expectSoundScreen(visitor, "cancel-late");
    await press(visitor, "Yes, cancel it");
    await expect(visitor.getByRole("heading", { name: "Booking cancelled" })).toBeVisible();
    await keepScreenshot(visitor, "cancelled-late");
  });

  await test.step("with the agent deleted, her receipt still opens, and the team closes a refund that fails", async () => {
    await api.call(deleteAgentContract, { agentId });
    await visitor.goto(receiptUrl);
    await expect(visitor.getByText("was cancelled. Your payment was not refunded.")).toBeVisible();
    await expectSoundScreen(visitor, "receipt-without-agent");

    payments.ledger.nextRefundState = "failed";
    await dashboard.goto(`${product.url}/admin/business/orders`);
    await expectSoundScreen(dashboard, "team-orders");
    await dashboard.getByRole("button", { name: /Cancelled, paid/ }).click();
    await press(dashboard, "Refund");
    await press(dashboard.getByRole("dialog", { name: /^Refund ₹/ }), "Refund");
    await expect(dashboard.getByRole("button", { name: "Withdraw refund" })).toBeVisible();
    await expectSoundScreen(dashboard, "failed-refund");
    await press(dashboard, "Paid back another way");
    await press(dashboard, "Record the refund");
    await expect(dashboard.getByRole("dialog").getByText("Refunded")).toBeVisible();
  });
});

test("the team books a client in on a priced event, and she pays from her mail", async ({
  given,
  product,
}) => {
  const coach = await given.business({ name: "Dune Coaching", knows: "" });
  const { api, agentId } = coach;
  await openEveryMorning(coach);
  await api.call(createEventTypeContract, {
    agentId,
    title: "Lesson",
    price: { minor: 5000, currency: "USD" },
  });
  const dashboard = await coach.open("/admin/business/payments", UTC);
  await connectStripe(dashboard);

  await dashboard.goto(`${product.url}/admin/calendar/meetings?date=${formatDate(inThreeDays)}`);
  await press(dashboard, "Book");
  await dashboard.getByLabel("Name").fill("Priya Rao");
  await dashboard.getByLabel("Email").fill("client@example.com");
  await keepScreenshot(dashboard, "book-for-client");
  await press(dashboard, "Confirm Booking");
  await expect(dashboard.getByRole("button", { name: /Priya Rao/ })).toBeVisible();
  expect(await api.all(listBookingsContract, { agentId })).toMatchObject([{ status: "confirmed" }]);

  const readLink = async () =>
    (await readOutbox(product.dataDir, "client@example.com"))
      .map(({ text }) => text)
      .join()
      .match(/\/pay\/[\w-]+/)?.[0];
  await expect.poll(readLink).toBeTruthy();
  const client = await coach.visit(await readLink(), UTC);
  await expect(client.getByRole("link", { name: "Move or cancel" })).toBeVisible();
  await expect(client.getByText(/^Cancel by .+ for a full refund/)).toBeVisible();
  await expectSoundScreen(client, "pay-later-booking");
  await press(client, "Pay now");
  await client.waitForURL(/hosted/);
  await press(client, "Pay now");
  await expect(client.getByText("Receipt 1")).toBeVisible();
});

test("a lost reply books once, and a held unit is not called sold out", async ({ given }) => {
  const shop = await given.business({ knows: "" });
  const { api, agentId } = shop;
  await openEveryMorning(shop);
  await api.call(createEventTypeContract, { agentId, title: "Tour" });
  const visitor = await shop.visit(bookingPagePath(agentId), UTC);
  await chooseNine(visitor, "lost@example.com");
  await visitor.route("**/appointment/book", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(visitor, "Confirm Booking");
  await expect(visitor.getByText("We couldn't reach the server")).toBeVisible();
  await press(visitor, "Confirm Booking");
  await expect(visitor.getByRole("heading", { name: "Booking Confirmed" })).toBeVisible();
  expect(await api.all(listBookingsContract, { agentId })).toHaveLength(1);

  await connectStripe(await shop.open("/admin/business/payments"));
  const vase = { agentId, title: "Vase", priceType: "paid", price: "40", quantity: 1 } as const;
  const { productId } = await api.call(saveProductContracts.Service, vase);
  const buyer = await shop.visit();
  await press(buyer, "Shop");
  await press(buyer, "Buy");
  await buyer.getByLabel("Name").fill("Sam");
  await buyer.getByLabel("Email").fill("sam@example.com");
  await press(buyer, "Continue to payment");
  await expect(buyer.getByRole("link", { name: "Pay with Stripe" })).toBeVisible();
  const other = await shop.visit(productPath(productId));
  await expect(other.getByText("Reserved for now")).toBeVisible();

  await buyer.goBack();
  await press(buyer, "Shop");
  await expect(buyer.getByRole("link", { name: "Resume payment" })).toBeVisible();
  await keepScreenshot(buyer, "own-product-hold");
  await press(buyer, "Release it");
  await expect(buyer.getByText("1 left")).toBeVisible();
});
