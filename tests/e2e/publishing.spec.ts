import fastify from "fastify";
import type { Page } from "playwright/test";
import { saveProductContracts } from "@/shared/contracts/catalog/products";
import { listConversationsContract } from "@/shared/contracts/conversations/conversations";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { listOrdersContract } from "@/shared/contracts/orders/orders";
import {
  updateEmbedSettingsContract,
  updateMarketingContract,
} from "@/shared/contracts/publishing";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { saveCalendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { DAY_MS, dayAt, formatDate, WEEKDAYS } from "@/shared/time/time";
import { readOutbox } from "@/tests/support/outbox";
import {
  test as base,
  expect,
  expectSoundScreen,
  keepScreenshot,
  messagesOn,
  write,
} from "./fixtures";
import { LAPTOP, PHONE } from "./support/browser-options";
import type { Business } from "./support/given";

/** An owner's site, with styles that would wreck anything they could reach. */
async function startSite() {
  const site = fastify({ forceCloseConnections: true });
  const footer = { tag: "" };
  site.get("/:page", (_request, reply) =>
    reply
      .type("text/html")
      .send(
        `<!doctype html><style>button, iframe, body > :last-child { display: none !important }</style><a href="/prices">Prices</a>${footer.tag}`,
      ),
  );
  const { port } = new URL(await site.listen({ host: "127.0.0.1", port: 0 }));
  return { footer, url: `http://pottery.test:${port}`, stop: () => site.close() };
}

async function openForLessons({ api, agentId }: Business) {
  const timeSlots = [{ startTime: "09:00", endTime: "17:00" }];
  const availability = WEEKDAYS.map((day) => ({ day, available: true, timeSlots }));
  await api.call(saveCalendarSettingsContract, { agentId, availability });
  await api.call(createEventTypeContract, { agentId, title: "Lesson", meetingDuration: 60 });
}

const test = base.extend<{ site: Awaited<ReturnType<typeof startSite>> }>({
  async site({}, use) {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
});

test.use({ hasProviders: true });

test("the bubble follows a visitor across another site, with the frame's storage blocked", async ({
  given,
  site,
}) => {
  const business = await given.business({ knows: "" });
  const { api, agentId } = business;
  await openForLessons(business);
  await api.call(saveProductContracts.Service, { agentId, title: "Taster", priceType: "free" });
  const dashboard = await business.open("/admin/dashboard/embed");
  site.footer.tag = await dashboard.getByText("<script src=").innerText();

  const page = await given.newPage({ viewport: LAPTOP });
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    if (parent !== window)
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const chat = page.frameLocator("iframe");
  const bubble = page.getByRole("button", { name: "Chat with Harbour Pottery" });
  const press = (name: string | RegExp) =>
    chat.getByRole("button", { name, exact: true }).first().click();

  await test.step("it loads when wanted, and works by keyboard alone", async () => {
    await page.goto(`${site.url}/home?utm_source=flyer`);
    await expect(bubble).toBeVisible();
    expect(page.frames()).toHaveLength(1);
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect(chat.getByRole("textbox", { name: "Message" })).toBeFocused();
    await page.keyboard.type("Hello\n");
    await expect(chat.getByRole("log")).toContainText("How can I help?");
    await page.keyboard.press("Escape");
    await expect(bubble).toBeFocused();

    // Where it covers the page, tabbing out of it must not go on behind it.
    await page.setViewportSize(PHONE);
    await page.keyboard.press("Enter");
    await expect(chat.getByRole("textbox", { name: "Message" })).toBeFocused();
    await chat.getByRole("button", { name: "Appointments" }).press("Shift+Tab");
    await expect(bubble).toHaveAttribute("aria-expanded", "false");
    await page.setViewportSize(LAPTOP);
  });

  await test.step("on the next page a reply shows as unread, in the same thread", async () => {
    await page.getByRole("link", { name: "Prices" }).click();
    await business.replies(await business.latestChat(), "Come by on Saturday.");
    await expect(bubble).toHaveAccessibleName(/Unread replies: 1$/);
    await expect(page.locator("[aria-live]")).toHaveText("Unread replies: 1");
    await bubble.click();
    await expect(chat.getByRole("log")).toContainText(/Hello.*Come by on Saturday/s);
  });

  await test.step("she books and orders inside it", async () => {
    const signAs = async () => {
      await chat.getByLabel("Name", { exact: true }).fill("Priya Rao");
      await chat.getByLabel("Email").fill("priya@example.com");
    };
    await press("Appointments");
    await expect(chat.getByRole("heading", { name: "Appointments" })).toBeFocused();
    await press("Next month");
    await press(/ 15$/);
    await press(/:00/);
    await signAs();
    await press("Confirm Booking");
    await expect(chat.getByRole("heading", { name: "Booking Confirmed" })).toBeVisible();

    await press("Shop");
    await press("Get it");
    await expect(chat.getByRole("form", { name: "Checkout" })).toBeFocused();
    await signAs();
    const [receipt] = await Promise.all([page.waitForEvent("popup"), press("Place order")]);
    await expect(receipt.getByText("Confirmed")).toBeVisible();
    await Promise.all([
      receipt.waitForEvent("close"),
      receipt.getByRole("button", { name: "Back to the chat" }).dispatchEvent("click"),
    ]);
    expect(page.url()).toBe(`${site.url}/prices`);
    expect(await api.all(listLeadsContract, { agentId })).toHaveLength(1);
    expect(await api.all(listOrdersContract, { agentId })).toMatchObject([
      { utm: { utm_source: "flyer" } },
    ]);
  });

  await test.step("it can sit in the page instead, on a listed site only", async () => {
    await api.call(updateEmbedSettingsContract, { agentId, allowedSites: [site.url] });
    await dashboard.getByRole("button", { name: "In the page" }).click();
    site.footer.tag = await dashboard.getByText("<script src=").innerText();
    await page.reload();
    await expect(chat.getByRole("log")).toContainText("Come by on Saturday");

    const stranger = await given.newPage({});
    const warning = stranger.waitForEvent("console", (line) => line.type() === "warning");
    await stranger.goto(`${site.url.replace("pottery", "elsewhere")}/home`);
    expect((await warning).text()).toContain("allowed sites");
    expect(stranger.frames()).toHaveLength(1);
  });
});

test("where the browser blocks the checkout's tab, the widget offers it and follows the order", async ({
  given,
  product,
  site,
  providers: { payments },
}) => {
  const business = await given.business({ knows: "" });
  const { api, agentId } = business;
  const dashboard = await business.open("/admin/business/payments");
  const stripe = dashboard.getByRole("region", { name: "Stripe" });
  await stripe.getByText("Use your own keys").click();
  await stripe.getByLabel("Secret key").fill("sk_test_fake_harbour");
  await stripe.getByRole("button", { name: "Save" }).click();
  await expect(stripe.getByText("Enabled")).toBeVisible();
  const taster = { agentId, title: "Taster", priceType: "paid", price: "20" } as const;
  await api.call(saveProductContracts.Service, taster);
  site.footer.tag = `<script src="${product.url}/widget.js?agent=${agentId}"></script>`;

  const page = await given.newPage({ viewport: LAPTOP });
  await page.addInitScript("window.open = () => null");
  await page.goto(`${site.url}/home`);
  await page.getByRole("button", { name: "Chat with Harbour Pottery" }).click();
  const chat = page.frameLocator("iframe");
  await chat.getByRole("textbox", { name: "Message" }).fill("Hello");
  await page.keyboard.press("Enter");
  await expect(chat.getByRole("log")).toContainText("How can I help?");
  await chat.getByRole("button", { name: "Shop" }).click();
  await chat.getByRole("button", { name: "Add to basket" }).click();
  await chat.getByRole("button", { name: "View basket (1)" }).click();
  await chat.getByLabel("Name", { exact: true }).fill("Priya Rao");
  await chat.getByLabel("Email").fill("priya@example.com");
  await chat.getByRole("button", { name: "Continue to payment" }).click();

  const order = chat.getByRole("region", { name: "Your order" });
  const payLink = order.getByRole("link", { name: "Continue to payment" });
  await expect(payLink).toBeFocused();
  await keepScreenshot(page, "widget-blocked-tab");
  const [tab] = await Promise.all([page.context().waitForEvent("page"), payLink.click()]);
  await expect(tab.getByRole("link", { name: "Pay with Stripe" })).toBeVisible();
  payments.ledger.pay((await api.all(listOrdersContract, { agentId }))[0]?.orderId ?? "");
  await expect(tab.getByText("Receipt 1")).toBeVisible();
  await Promise.all([
    tab.waitForEvent("close"),
    tab.getByRole("button", { name: "Back to the chat" }).dispatchEvent("click"),
  ]);

  await expect(order).toContainText("Paid");
  await expect(payLink).toBeHidden();
  // The order's own tab can't reach a basket that the site keeps, so the widget has to notice.
  await expect(chat.getByRole("button", { name: "Add to basket" })).toBeVisible();
  expect(page.url()).toBe(`${site.url}/home`);
  await order.getByRole("button", { name: "Close" }).click();
  await chat.getByRole("button", { name: "Back to the chat" }).click();
  await expect(chat.getByRole("log")).toContainText("Hello");
});

test("someone who has only booked opens the chat with no failed request, and then keeps a thread", async ({
  given,
  product,
}) => {
  const business = await given.business({ knows: "" });
  await openForLessons(business);
  const page = await business.visit(`/book/${business.agentId}`);
  const failed: string[] = [];
  page.on("response", (response) => response.status() >= 400 && failed.push(response.url()));
  for (const name of ["Next month", / 15$/, /:00/])
    await page.getByRole("button", { name }).first().click();
  await page.getByLabel("Name", { exact: true }).fill("Priya Rao");
  await page.getByLabel("Email").fill("priya@example.com");
  await page.getByRole("button", { name: "Confirm Booking" }).click();
  await expect(page.getByRole("heading", { name: "Booking Confirmed" })).toBeVisible();

  await page.goto(`${product.url}/${business.username}`, { waitUntil: "networkidle" });
  await write(page, "Hello");
  await expect(messagesOn(page)).toContainText("How can I help?");
  await page.reload();
  await expect(messagesOn(page)).toContainText("How can I help?");
  expect(failed).toEqual([]);
});

test("an owner proves a domain, where the admin is shut and pixels wait for consent", async ({
  given,
  product,
  providers: { dns },
}) => {
  const business = await given.business({ knows: "" });
  const { api, agentId } = business;
  await api.call(updateMarketingContract, {
    agentId,
    googleAnalyticsId: "G-TEST1234",
    metaPixelId: "1234567890",
  });
  const dashboard = await business.open("/admin/dashboard/custom-domain");
  await dashboard.getByRole("textbox", { name: "Domain" }).fill("chat.pottery.test");
  await dashboard.getByRole("button", { name: "Add domain" }).click();
  const [name = "", value = ""] = await Promise.all(
    [/^_frontdesk/, /^frontdesk-verify/].map((text) => dashboard.getByText(text).innerText()),
  );
  dns.publish([{ type: "TXT", name, value }]);
  await dashboard.getByRole("button", { name: "Verify" }).click();
  await expect(dashboard.getByText("Verified", { exact: true })).toBeVisible();

  const home = product.url.replace("127.0.0.1", "chat.pottery.test");
  const page = await given.newPage({ viewport: PHONE });
  const pixels: string[] = [];
  await page.route(/^https:/, (route) => {
    pixels.push(new URL(route.request().url()).host);
    return route.fulfill({ contentType: "text/javascript", body: "" });
  });
  await page.goto(`${home}/admin`);
  await expect(page.getByText("Admin access is not available on custom domains.")).toBeVisible();
  await page.goto(`${home}/pricing`);
  await expect(page).toHaveURL(`${home}/`);
  await expect(page.getByRole("button", { name: "Decline" })).toBeVisible();
  await expectSoundScreen(page, "custom-domain");
  await page.getByRole("textbox").fill("Hello");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("How can I help?");
  expect(pixels).toEqual([]);

  await page.getByRole("button", { name: "Allow" }).click();
  await expect
    .poll(() => pixels.toSorted())
    .toEqual(["connect.facebook.net", "www.googletagmanager.com"]);
  await page.getByRole("button", { name: "Privacy choices" }).click();
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Decline" }).click(),
  ]);
  await expect(page.getByRole("button", { name: "Privacy choices" })).toBeVisible();
  expect(pixels).toHaveLength(2);

  await test.step("the link in a booking's mail opens the booking there", async () => {
    await openForLessons(business);
    const date = formatDate(dayAt(Date.now() + 7 * DAY_MS, "UTC"));
    const userId = `${agentId}@example.com`;
    const when = { date, startTime: "09:00", userTimezone: "UTC" };
    await api.call(bookContract, { agentId, ...when, name: "Priya Rao", userId });
    const readLink = async () =>
      (await readOutbox(product.dataDir, userId))[0]?.text?.match(/\S+#token=\S+/)?.[0] ?? "";
    await expect.poll(readLink).toContain(`${home}/reschedule/`);
    await page.goto(await readLink());
    await expect(page.getByRole("button", { name: /^Cancel/ })).toBeVisible();
  });
});

const chatIn = (tab: Page) => tab.frameLocator("iframe");
const messageBoxIn = (tab: Page) => chatIn(tab).getByRole("textbox", { name: "Message" });

async function openBubble(tab: Page, siteUrl: string) {
  await tab.goto(`${siteUrl}/home`);
  await tab.getByRole("button", { name: "Chat with Harbour Pottery" }).click();
  await expect(messageBoxIn(tab)).toBeVisible();
}

/** As in a busy browser, each tab hears late of what another has stored. */
function delayNewsOfStorage() {
  addEventListener("storage", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    setTimeout(() => dispatchEvent(new StorageEvent("storage", { key: event.key })), 400);
  });
}

for (const timing of ["in turn", "at once"]) {
  test(`two tabs of the widget that write ${timing} share one thread`, async ({ given, site }) => {
    const business = await given.business({ knows: "" });
    const { agentId } = business;
    const dashboard = await business.open("/admin/dashboard/embed");
    site.footer.tag = await dashboard.getByText("<script src=").innerText();
    const first = await given.newPage({});
    await first.context().addInitScript(delayNewsOfStorage);
    const tabs = [first, await first.context().newPage()];

    for (const [index, tab] of tabs.entries()) {
      await openBubble(tab, site.url);
      await messageBoxIn(tab).fill(`From tab ${index}`);
    }
    const send = async (tab: Page) => {
      await messageBoxIn(tab).press("Enter");
      await expect(chatIn(tab).getByRole("log")).toContainText(`From tab ${tabs.indexOf(tab)}`);
    };
    if (timing === "at once") await Promise.all(tabs.map(send));
    else for (const tab of tabs) await send(tab);

    const writtenIn = (tab: Page) =>
      chatIn(tab)
        .getByRole("log")
        .getByText(/^From tab/);
    for (const tab of tabs) await expect(writtenIn(tab)).toHaveCount(2);
    await openBubble(first, site.url);
    await expect(writtenIn(first)).toHaveCount(2);
    expect(await business.api.all(listConversationsContract, { agentId })).toHaveLength(1);
  });
}

test("a thread that the first release's bubble kept opens again", async ({ given, site }) => {
  const business = await given.business({ knows: "" });
  const { agentId } = business;
  const dashboard = await business.open("/admin/dashboard/embed");
  site.footer.tag = await dashboard.getByText("<script src=").innerText();
  const earlier = await given.newPage({});
  await earlier.goto(`${new URL(dashboard.url()).origin}/${business.username}`);
  await write(earlier, "Do you fire other people's pots?");
  await expect(messagesOn(earlier)).toContainText("I don't know");
  const visitKey = `frontdesk:visit:${agentId}`;
  const visit = await earlier.evaluate((key) => localStorage.getItem(key), visitKey);

  const page = await given.newPage({});
  await page.goto(`${site.url}/home`);
  await page.evaluate(({ key, value }) => localStorage.setItem(key, value), {
    key: `frontdesk:chat:${agentId}`,
    value: JSON.stringify({ kept: { [visitKey]: visit }, at: Date.now() }),
  });
  for (const _load of ["migrates it", "finds it migrated"]) {
    await openBubble(page, site.url);
    await expect(chatIn(page).getByRole("log")).toContainText("other people's pots");
  }
});
