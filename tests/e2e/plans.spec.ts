import { type PaymentProviders, startPaymentProviders } from "@/tests/stand-ins/payments";
import { createAgentContract } from "@/shared/contracts/agents";
import { test as base, expect } from "./fixtures";

const test = base.extend<object, { providers: PaymentProviders }>({
  providers: [
    async ({}, use) => {
      const providers = await startPaymentProviders();
      await use(providers);
      await providers.stop();
    },
    { scope: "worker" },
  ],
  settings: [
    ({ providers }, use) => use({ ...providers.settings, BILLING: "on" }),
    { scope: "worker" },
  ],
});

test("a trial reaches its limit, and a paid plan leads back to the work", async ({
  given,
  product,
}) => {
  await product.ask("api-key", "operator@example.com"); // The first account has no limits.
  const { api, open } = await given.business({ knows: "" });
  const page = await open("/admin/all-ai-frontdesks");
  const button = (name: string) => page.getByRole("button", { name, exact: true });

  await page.getByRole("link", { name: "Start Free Trial" }).click();
  await button("Start Free Trial").click();
  await expect(page.getByText("You are on the Solo trial")).toBeVisible();
  await expect(page.getByRole("link", { name: "Upgrade Plan" })).toBeVisible();
  await api.call(createAgentContract, { name: "Second" });

  async function createThirdAgent() {
    await page.getByRole("textbox", { name: /name/i }).fill("Third");
    await page.getByRole("button", { name: /^Create/ }).click();
  }
  await page.goto(new URL("/admin/dashboard/create-bot", page.url()).href);
  await createThirdAgent();
  await expect(page.getByRole("dialog")).toContainText("Solo plan's limit on agents: 2");
  await button("Upgrade My Plan").click();
  await button("Discard").click();
  await button("Subscribe to Business").click();
  await button("Pay now").click(); // Stripe's page. No webhook follows.
  await expect(page.getByText("You are on the Business plan")).toBeVisible();

  await page.getByRole("link", { name: "AI FrontDesk home" }).click();
  await expect(page).toHaveURL(/create-bot$/);
  await createThirdAgent();
  await expect(page.getByRole("dialog")).toContainText("created successfully");
});
