// Opens every route, and every admin screen that a link leads to, as the operator of a busy business.
import { gzipSync } from "node:zlib";
import type { Page } from "playwright/test";
import { saveProductContracts } from "@/shared/contracts/catalog/products";
import { createDraftContract } from "@/shared/contracts/drafts";
import { listLeadsContract, saveLeadContract } from "@/shared/contracts/leads/leads";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { saveAppointmentSettingsContract } from "@/shared/contracts/scheduling/diary";
import { claimLink } from "@/shared/drafts/drafts";
import { clientPath } from "@/shared/paths/admin";
import { bookingPagePath, manageBookingPath } from "@/shared/paths/scheduling";
import { dayAt, formatDate, WEEKDAYS } from "@/shared/time/time";
import { PARKING_QUESTION, UNKNOWN_QUESTION } from "@/tests/fixtures/pottery";
import { expect, expectSoundScreen, test } from "./fixtures";

// A server of its own, whose first account is the operator.
const testAsOperator = test.extend({ settings: {} });

const under = (area: string, ...names: string[]) => names.map((name) => `/admin/${area}/${name}`);

const MUST_BE_LINKED = [
  ...under("dashboard", "overview", "appearance", "brain", "ai-model", "voice", "welcome"),
  ...under(
    "dashboard",
    "prompts",
    "embed",
    "custom-domain",
    "create-bot",
    "unanswered",
    "checks",
    "business-details",
    "review",
  ),
  ...under("commerce", "add", "manage", "orders", "members", "email", "policies"),
  ...under("business", "payments", "income"),
  ...under("crm", "chat-logs", "leads", "lead-qualification", "leads-responses", "away-hours"),
  ...under("crm", "follow-ups"),
  ...under("calendar", "manage", "meetings", "add", "diary", "email"),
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

/** Screens of their own, at a path that another has too. */
const BY_QUERY = under(
  "calendar",
  "diary?add=person",
  "add?add=class",
  "diary?add=room",
  "meetings?view=upcoming",
);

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

testAsOperator(
  "every admin screen is linked, loads without an error, and is accessible",
  async ({ given }) => {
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

    const clients = (await api.all(listLeadsContract, { agentId })).map(({ leadId }) =>
      clientPath(leadId),
    );
    const paths = new Set(["/admin/dashboard/overview", ...UNLINKED, ...BY_QUERY, ...clients]);
    const page = await open("/admin/dashboard/overview");
    const errors = collectErrors(page);

    for (const path of paths) {
      if (!page.url().endsWith(path)) await goWithin(page, path);
      await expectLoaded(page, path);
      expect(new URL(page.url()).pathname).toBe(path.split("?")[0]);
      // This owner works alone.
      await expect(page.locator("body"), path).not.toContainText(/\bstaff\b/i);
      await expectSoundScreen(page, path.slice(1).replaceAll(/\W/g, "-"));
      const links = await page
        .locator('a[href^="/admin/"]')
        .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).pathname));
      for (const link of links) paths.add(link);
    }
    expect(MUST_BE_LINKED.filter((path) => !paths.has(path))).toEqual([]);
    expect(errors).toEqual([]);
  },
);

test("every public route loads without an error, and is accessible", async ({ given, product }) => {
  test.setTimeout(300_000);
  const { api, agentId, username, visit, signIn } = await given.business({ knows: "" });
  const timeSlots = [{ startTime: "09:00", endTime: "17:00" }];
  await api.call(saveAppointmentSettingsContract, {
    agentId,
    timezone: "UTC",
    availability: WEEKDAYS.map((day) => ({ day, available: true, timeSlots })),
  });
  const { bookingId, manageToken } = await api.call(bookContract, {
    agentId,
    date: formatDate(dayAt(Date.now(), "UTC") + 7),
    startTime: "09:00",
    userTimezone: "UTC",
    name: "Sam Reed",
    userId: "sam@example.com",
  });
  const draft = await api.call(createDraftContract, {
    origin: "all-links",
    name: "Mira Sings",
    text: "A first lesson costs £15.",
  });

  const page = await visit("/");
  const errors = collectErrors(page);
  async function walk(paths: Record<string, string>) {
    for (const [path, shown] of Object.entries(paths)) {
      await page.goto(product.url + path);
      await expect(page.getByText(shown).first(), path).toBeVisible();
      await expect(page.locator("output.animate-pulse, output > .animate-spin"), path).toHaveCount(
        0,
      );
      await expectSoundScreen(page, `public${path.replace(/\W/g, "-").slice(0, 24)}`);
    }
  }

  await walk({
    "/": "Accept All",
    "/about": "How we build it",
    "/pricing": "What every front desk can do",
    "/gdpr": "Who is responsible",
    "/terms-condition": "What is not allowed",
    "/privacy-policy": "What we hold",
    "/linktree": "Your Linktree address",
    "/linkedin": "Your LinkedIn address",
    "/all-links": "All your links",
    [claimLink(draft)]: "Claim this FrontDesk",
    [`/${username}`]: "Harbour Pottery",
    [bookingPagePath(agentId)]: "Harbour Pottery",
    [manageBookingPath(bookingId, manageToken)]: "Reschedule",
    "/admin/signup": "Send magic link",
    "/maintenance": "We'll be back soon",
    "/nobody-here": "There's nothing at this address",
  });
  await signIn(page.context());
  await walk({
    "/calendar-sync-success": "Back to your calendar",
    "/google-auth-proxy": "Back to your calendar",
    "/razorpay-callback": "Back to Setup",
  });

  // The browser logs each refusal: the missing page's, and that of a return with no code.
  expect(errors).toEqual([
    expect.stringMatching(/nobody-here: Failed to load resource.* 404/),
    expect.stringMatching(/razorpay-callback: Failed to load resource.* 400/),
  ]);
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
