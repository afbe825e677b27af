import { createAgentContract } from "@/shared/contracts/agents";
import { test, expect, expectSoundScreen } from "./fixtures";

test.use({
  settings: ({ providers }, use) => use({ ...providers.payments.settings, BILLING: "on" }),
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

test("a switch of plan waits for the owner to confirm it with their bank", async ({
  given,
  product,
  providers: { payments },
}) => {
  await product.ask("api-key", "operator@example.com");
  const { open } = await given.business({ knows: "" });
  const page = await open("/admin/account/plans");
  const plansUrl = page.url();
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await button("Subscribe to Solo").click();
  await button("Pay now").click();
  await expect(page.getByText("You are on the Solo plan")).toBeVisible();
  for (const customer of payments.billing.customers) customer.cardFault = "needsConfirming";

  await page.goto(plansUrl);
  await button("Switch to Business").click();
  await page.getByRole("dialog").getByRole("button", { name: "Switch to Business" }).click();
  await expect(button("Confirm payment")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("The switch to Business is waiting")).toBeVisible();
  await expect(page.getByText("You are on the Solo plan")).toBeVisible();
  await expectSoundScreen(page, "plans-waiting-switch");

  await button("Finish paying").click();
  await button("Confirm payment").click(); // No webhook follows.
  await expect(page.getByText("Invoice paid")).toBeVisible();
  await page.goto(plansUrl);
  await expect(page.getByText("You are on the Business plan")).toBeVisible();
});
