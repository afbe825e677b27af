import type { Page } from "playwright/test";
import { listAgentsContract } from "@/shared/contracts/agents/agents";
import { listProductsContract } from "@/shared/contracts/catalog/products";
import { createDraftContract } from "@/shared/contracts/drafts";
import { listOrdersContract } from "@/shared/contracts/orders/orders";
import { reviewSiteContract } from "@/shared/contracts/review";
import { calendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { listStaffContract } from "@/shared/contracts/scheduling/staff";
import { BRAIN_PATH, CLAIM_AGENT_PATH, CREATE_AGENT_PATH, REVIEW_PATH } from "@/shared/paths/admin";
import { drawList, photograph } from "@/tests/fixtures/files/pictures";
import { serveSite } from "@/tests/fixtures/sites/sites";
import { expect, expectSoundScreen, keepScreenshot, messagesOn, test, write } from "./fixtures";
import { expectSoundView } from "./support/accessibility";
import { LAPTOP, PHONE } from "./support/browser-options";
import type { Business } from "./support/given";
import { startMembersSite } from "./support/members-site";
import { press } from "./support/shopping";

test.use({ hasProviders: true });

const LONDON = { timezoneId: "Europe/London" };
const row = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });

/** As the page itself sees them, whatever the test does to cause them. */
async function countEffort(page: Page) {
  const effort = { clicks: 0, fieldsTypedIn: new Set<string>() };
  await page.exposeFunction("noteClick", () => (effort.clicks += 1));
  await page.exposeFunction("noteTyping", (name: string) => void effort.fieldsTypedIn.add(name));
  await page.addInitScript(`
    addEventListener("pointerdown", () => noteClick(), true);
    addEventListener("input", ({ target }) => noteTyping(target.name), true);`);
  return effort;
}

async function servicesOf({ api, agentId }: Business) {
  const { eventTypes } = await api.call(calendarSettingsContract, { agentId });
  return eventTypes.map(
    ({ title, price, meetingDuration }) => `${title} ${price?.minor} ${meetingDuration}`,
  );
}

test("from a plain five-page site to a visitor's priced booking, in at most six clicks", async ({
  given,
  product,
}) => {
  const site = await serveSite("barber");
  const owner = await given.newPage({ viewport: LAPTOP, ...LONDON });
  const { api, signIn } = await given.account();
  await signIn(owner.context());
  const effort = await countEffort(owner);
  await owner.goto(`${product.url}/admin`);
  await expect(owner).toHaveURL(new RegExp(CREATE_AGENT_PATH));

  await owner.getByLabel("Web address").click();
  await owner.keyboard.insertText(site.url);
  await press(owner, "Create AI FrontDesk");
  const fade = row(owner, "Skin fade");
  await expect(fade.getByLabel("Price (GBP)")).toHaveValue("22.00", { timeout: 60_000 });
  await expect(fade).toContainText(/Skin fade \| 45 mins \| £22.00\s*Price List/);
  await expectSoundScreen(owner, "review");
  await press(owner, "Accept");
  await expect(owner.getByText("Saved 8 services, 2 products.")).toBeVisible();
  await expectSoundScreen(owner, "review-accepted");
  await press(owner, "How much is Skin fade?");
  await expect(owner.getByRole("region", { name: "Test chat" })).toContainText("£22");

  const link = await owner.getByRole("link", { name: "Open its page" }).getAttribute("href");
  const visitor = await given.newPage({ viewport: PHONE, ...LONDON });
  await visitor.goto(link ?? "");
  await write(visitor, "can i book a skin fade next friday");
  await messagesOn(visitor)
    .getByRole("button", { name: /^\d+:\d\d/ })
    .first()
    .click();
  await visitor.getByLabel("Name").fill("Priya Rao");
  await visitor.getByLabel("Email").fill("priya-fade@example.com");
  await expect(visitor.getByLabel("Country")).toHaveValue("+44");
  await keepScreenshot(visitor, "review-visitor");
  await press(visitor, /^(Confirm Booking|Book now|Place order)/);
  await expect
    .poll(() => api.all(listOrdersContract, {}))
    .toMatchObject([{ title: "Skin fade", method: "payLater", total: 2200, currency: "GBP" }]);

  // The address, Create, Accept and a question in the test chat.
  expect(effort).toEqual({ clicks: 4, fieldsTypedIn: new Set(["address"]) });
});

test("values are corrected in place, and a sync's changed price is offered", async ({ given }) => {
  const site = await serveSite("clinic");
  const business = await given.business({ name: "Still Water", knows: "" });
  const page = await business.open(REVIEW_PATH);
  await page.getByLabel("Web address").fill(site.url);
  await expectSoundScreen(page, "review-empty");
  await press(page, "Read my site");

  await expect(row(page, "Business name")).toContainText("Replaces Still Water", {
    timeout: 60_000,
  });
  await expect(page.getByLabel("Accept Business name")).not.toBeChecked();
  for (const name of ["Swedish Massage", "Deep Tissue (60 min)", "Deep Tissue (90 min)"])
    await page.getByLabel(`Accept ${name}`).uncheck();
  await row(page, "Prenatal Massage").getByLabel("Kind").selectOption("Product");
  const price = row(page, "Hot Stone").getByLabel("Price");
  await price.fill("about 140");
  await press(page, "Accept");
  await expect(row(page, "Hot Stone").getByRole("alert")).toContainText("in digits");
  await expect(price).toBeFocused();
  await expectSoundScreen(page, "review-refused");
  await price.fill("$135");
  await press(page, "Accept");
  await expect(page.getByText("Still Water is ready")).toBeVisible();
  expect(await servicesOf(business)).toEqual([
    "Hot Stone 13500 75",
    "New Client Consultation undefined 15",
  ]);
  expect(await business.api.all(listProductsContract, { agentId: business.agentId })).toHaveLength(
    3,
  );

  site.edits.set("$140", "$155");
  await page.getByRole("link", { name: "Knowledge" }).click();
  await press(page, /^Sync now: Treatments/);
  await press(page, /^Notifications/);
  await page.getByText("A price changed in Treatments").first().click();
  await expect(row(page, "Hot Stone")).toContainText("You charge $135.00");
  await expectSoundScreen(page, "review-changes");
  expect(await servicesOf(business)).toContain("Hot Stone 13500 75");
  await press(page, "Accept");
  await expect(page.getByText("Saved 1 new price.")).toBeVisible();
  expect(await servicesOf(business)).toContain("Hot Stone 15500 75");
});

test("a service starts with the people whom the site names for it, and can be given to others", async ({
  given,
}) => {
  const site = await serveSite("clinic");
  const business = await given.business({ knows: "" });
  const { api, agentId } = business;
  await api.call(reviewSiteContract, { agentId, webUrl: site.url });
  const page = await business.open(REVIEW_PATH);
  const naomi = row(page, "Naomi Okafor");
  await naomi.getByText(/^Offers \d of 6 services/).click();
  await expect(naomi.getByLabel("Deep Tissue (60 min)")).not.toBeChecked();
  await naomi.getByLabel("Deep Tissue (60 min)").check();
  await naomi.getByLabel("Hot Stone").uncheck();
  await expectSoundScreen(page, "review-people");
  await page.getByLabel("Accept Lucía Herrera").uncheck();
  await press(page, "Accept");
  await expect(page.getByText("Saved 6 services")).toBeVisible();

  const { eventTypes } = await api.call(calendarSettingsContract, { agentId });
  const people = await api.all(listStaffContract, { agentId });
  const whoOffers = eventTypes.map(({ title, staffIds }) => [
    title,
    people.filter(({ staffId }) => staffIds.includes(staffId)).map(({ name }) => name),
  ]);
  expect(Object.fromEntries(whoOffers)).toMatchObject({
    "Deep Tissue (60 min)": ["Naomi Okafor", "Ben Sato"],
    "Deep Tissue (90 min)": ["Ben Sato"],
    "Hot Stone": ["Ben Sato"],
    "Swedish Massage": ["Naomi Okafor", "Ben Sato"],
  });
});

test("a photo of a price list is read on request, and used only as its owner corrects it", async ({
  given,
}) => {
  const business = await given.business({ name: "Fern Salon", knows: "" });
  const page = await business.open(BRAIN_PATH);
  const buffer = await photograph(await drawList());
  await page
    .getByLabel("Drop files here")
    .setInputFiles({ name: "IMG_2041.jpg", mimeType: "image/jpeg", buffer });
  await expect(page.getByRole("list", { name: "Uploads" })).toContainText("This is an image", {
    timeout: 60_000,
  });
  await keepScreenshot(page, "picture-refused");
  await press(page, "Read it as a picture");

  const restyle = row(page, "Restyle");
  await expect(restyle.getByLabel("Price")).toHaveValue("47.50", { timeout: 90_000 });
  await expect(restyle.getByRole("img", { name: "These words as printed" })).toBeVisible();
  await expectSoundScreen(page, "review-picture");
  await press(page, "Accept");
  await expect(page.getByText("Tick what you have checked")).toBeVisible();
  await restyle.getByLabel("Price").fill("41.50");
  await press(page, "Add one that was missed");
  await row(page, "New offer").getByLabel("Name").fill("Fringe");
  await row(page, "Fringe").getByLabel("Price").fill("6");
  await page.getByLabel("Text", { exact: true }).fill("Parking is free behind the station.");
  await keepScreenshot(page, "review-picture-text");
  await press(page, "Accept");
  await expect(page.getByText("Saved 2 services.")).toBeVisible();
  expect(await servicesOf(business)).toEqual(["Restyle 4150 60", "Fringe 600 60"]);
  await page.getByRole("link", { name: "Knowledge" }).click();
  await expect(page.getByText("IMG_2041.jpg (read as a picture)")).toBeVisible();
});

test("reading a site shows how far it is, and stopping it makes no agent", async ({
  given,
  product,
}) => {
  const site = await serveSite("estetica");
  let release = () => {};
  site.held.set("/condiciones", new Promise((resolve) => (release = resolve)));
  const page = await given.newPage({ viewport: LAPTOP });
  const { api, signIn } = await given.account();
  await signIn(page.context());
  await page.goto(product.url + CREATE_AGENT_PATH);
  await page.getByLabel("Web address").fill(site.url);
  await press(page, "Create AI FrontDesk");
  await expect.poll(() => site.requests, { timeout: 60_000 }).toContain("/condiciones");
  await expect(page.getByText("4 read so far")).toBeVisible();
  await press(page, "Stop");
  await expect(page.getByText("You stopped the reading.")).toBeVisible();
  release();

  await press(page, "Create AI FrontDesk");
  await expect(row(page, "Radiofrecuencia")).toBeVisible({ timeout: 60_000 });
  await keepScreenshot(page, "review-spanish");
  expect(await api.all(listAgentsContract, {})).toHaveLength(1);
});

test("claiming a draft that was made from a site leads to its review", async ({
  given,
  product,
}) => {
  const site = await serveSite("groomer");
  const { api, signIn } = await given.account();
  const draft = await api.call(createDraftContract, { origin: "all-links", addresses: [site.url] });
  const page = await given.newPage({ viewport: LAPTOP });
  await signIn(page.context());
  await page.goto(`${product.url}${CLAIM_AGENT_PATH}#${new URLSearchParams(draft)}`);
  let release = () => {};
  site.held.set("/robots.txt", new Promise((resolve) => (release = resolve)));
  await press(page, "Claim and publish");
  await expect(page.getByText("Reading your site's main pages")).toBeVisible();
  release();
  await expect(row(page, "Full groom: Large dog")).toContainText("MP-2025.pdf", {
    timeout: 60_000,
  });
  await keepScreenshot(page, "review-claimed");
});

test("the same screen follows the extension's capture of a page, of a site, and of a new price", async ({
  given,
  extension,
  product,
}) => {
  const site = await startMembersSite();
  const business = await given.business({ name: "Fern Salon", knows: "" });
  await extension.connectAs(business, product.url);
  await extension.agreeToSite("salon.test");
  const tab = await extension.context().newPage();
  async function openReview(popup: Page) {
    const opened = extension.context().waitForEvent("page");
    await press(popup, "Review prices and details");
    return opened;
  }

  await tab.goto(`${site.url}/prices`);
  let popup = await extension.clickToolbar(tab);
  await press(popup, "Save to Fern Salon");
  await expect(popup.getByText("Saved to Fern Salon")).toBeVisible();
  await expectSoundView(popup, "popup-saved");
  let review = await openReview(popup);
  await expect(review.getByText("Read from 1 page.")).toBeVisible();
  await row(review, "Dry cut").getByLabel("Minutes").fill("30");
  await press(review, "Untick all");
  await review.getByLabel("Accept Dry cut").check();
  await press(review, "Accept");
  await expect.poll(() => servicesOf(business)).toEqual(["Dry cut 3000 30"]);
  await review.close();

  site.state.cutPrice = "£34";
  await tab.goto(`${site.url}/enter`);
  popup = await extension.clickToolbar(tab);
  await press(popup, "Add this whole site");
  await press(popup, "Read this site");
  await popup
    .getByRole("button", { name: "Save 5 pages to Fern Salon" })
    .click({ timeout: 60_000 });
  await expect(popup.getByText("Saved 5 pages")).toBeVisible();
  review = await openReview(popup);
  await expect(review.getByText("Read from 5 pages.")).toBeVisible();
  await expect(row(review, "Restyle")).toBeVisible();
  await expect(row(review, "Dry cut").getByLabel("New price")).toHaveValue("34.00");
  await press(review, "Discard");
  await press(review.getByRole("dialog"), "Discard");
  await expect(review.getByText("Nothing is waiting.")).toBeVisible();
  expect(await servicesOf(business)).toEqual(["Dry cut 3000 30"]);
  site.close();
});
