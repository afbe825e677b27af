// Opens every route, and every admin screen that a link leads to, as the operator of a busy business.
import { gzipSync } from "node:zlib";
import type { Page } from "playwright/test";
import { saveLeadContract } from "@/shared/contracts/leads";
import { saveProductContracts } from "@/shared/contracts/products";
import { PARKING_QUESTION, UNKNOWN_QUESTION } from "@/tests/fixtures/pottery";
import { expect, expectSoundScreen, test } from "./fixtures";

// A server of its own, so that its first account is the operator.
test.use({ settings: { SIGNUPS: "open" } });

const under = (area: string, ...names: string[]) => names.map((name) => `/admin/${area}/${name}`);

const MUST_BE_LINKED = [
  ...under("dashboard", "overview", "appearance", "brain", "ai-model", "voice", "welcome"),
  ...under("dashboard", "prompts", "embed", "custom-domain", "create-bot", "unanswered", "checks"),
  ...under("commerce", "add", "manage", "orders", "email", "policies"),
  ...under("business", "payments", "income"),
  ...under("crm", "chat-logs", "leads", "lead-qualification", "leads-responses", "away-hours"),
  ...under("calendar", "manage", "meetings", "add", "email"),
  ...under("account", "plans", "usage", "keys", "webhooks", "team", "privacy"),
  ...under("operator", "go-live", "support", "billing"),
  "/admin/support",
  "/admin/get-started",
  "/admin/all-ai-frontdesks",
  "/admin/extension",
];

/** Reached from the bell, a provider or an old link. */
const UNLINKED = [
  "/admin/notifications",
  "/admin/dashboard/agent-income",
  "/admin/payment-success",
  "/admin/payment-cancel",
];

function collectErrors(page: Page) {
  const errors: string[] = [];
  page.on("console", (line) => {
    if (line.type() === "error") errors.push(`${page.url()}: ${line.text()}`);
  });
  return errors;
}

async function expectLoaded(page: Page, path: string) {
  await expect(page.locator("h1").first(), path).toBeAttached();
  await expect(page.locator("output.animate-pulse, output > .animate-spin"), path).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Retry" }), path).toHaveCount(0);
}

/** As a link does, so that the app is loaded once. */
async function goWithin(page: Page, path: string) {
  const heading = await page.locator("h1").first().elementHandle();
  await page.evaluate((to) => {
    history.pushState({}, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
  await heading?.waitForElementState("hidden", { timeout: 3000 }).catch(() => {}); // an alias keeps it
}

test("every admin screen is linked, loads without an error, and is accessible", async ({
  given,
}) => {
  test.setTimeout(480_000);
  const { api, agentId, hears, open } = await given.business();
  await hears(PARKING_QUESTION);
  await hears(UNKNOWN_QUESTION);
  await api.call(saveLeadContract, {
    agentId,
    newLead: { name: "Sam Reed", email: "sam@example.com" },
  });
  await api.call(saveProductContracts.Service, {
    agentId,
    title: "Wheel taster",
    priceType: "paid",
    price: "45",
  });

  const paths = new Set(["/admin/dashboard/overview", ...UNLINKED]);
  const page = await open("/admin/dashboard/overview");
  const errors = collectErrors(page);

  for (const path of paths) {
    if (!page.url().endsWith(path)) await goWithin(page, path);
    await expectLoaded(page, path);
    expect(new URL(page.url()).pathname).toBe(path);
    await expectSoundScreen(page, path.slice(1).replaceAll("/", "-"));
    const links = await page
      .locator('a[href^="/admin/"]')
      .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).pathname));
    for (const link of links) paths.add(link);
  }
  expect(MUST_BE_LINKED.filter((path) => !paths.has(path))).toEqual([]);
  expect(errors).toEqual([]);
});

test("the admin's first load is at most 250 kB gzipped", async ({ given, product }) => {
  const page = await (await given.business({ knows: "" })).open("/api/health");
  const sizes: Promise<number>[] = [];
  page.on("response", (response) => {
    if (["document", "script", "stylesheet"].includes(response.request().resourceType()))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto(`${product.url}/admin`);
  await expectLoaded(page, "/admin");
  await page.waitForLoadState("networkidle");
  const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
  test.info().annotations.push({ type: "kB", description: kilobytes.toFixed(0) });
  expect(kilobytes).toBeLessThanOrEqual(250);
});
