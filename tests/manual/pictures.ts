// Follows the guides in a browser, saves their pictures, and prints the README's conversation.
import { chromium, type Locator, type Page } from "playwright";
import sharp from "sharp";
import { lightBrowserOptions, PHONE } from "@/tests/e2e/support/browser-options";
import { createGiven, messagesOn, write } from "@/tests/e2e/support/given";
import { press } from "@/tests/e2e/support/shopping";
import { serveSite } from "@/tests/fixtures/sites/sites";
import { installProduct } from "@/tests/support/product";

const BROWSER = {
  locale: "en-GB",
  timezoneId: "Europe/London",
  reducedMotion: "reduce",
} as const;
const DESK = { ...BROWSER, viewport: { width: 1200, height: 800 } };
const POCKET = { ...BROWSER, viewport: { ...PHONE, height: 860 } };

const product = await installProduct({ ALLOWED_PRIVATE_HOSTS: "127.0.0.1" });
await product.start();
const browser = await chromium.launch(lightBrowserOptions);
const given = createGiven(product, browser);

/** A part of a page has no margin of its own, so it gets one in the dashboard's colour. */
async function keep(name: string, subject: Page | Locator) {
  const picture = sharp(await subject.screenshot());
  if ("page" in subject)
    picture.extend({ top: 16, right: 16, bottom: 16, left: 16, background: "#17181b" });
  await picture.webp({ quality: 80 }).toFile(`docs/images/${name}.webp`);
}

const open = (page: Page, path: string) => page.goto(`${product.url}/admin/${path}`);
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function ask(visitor: Page, question: string) {
  const replies = messagesOn(visitor).getByText("AI agent", { exact: true });
  const before = await replies.count();
  await write(visitor, question);
  await replies.nth(before).waitFor();
}

async function setUpSalon() {
  const owner = await given.newPage(DESK);
  await (await given.account()).signIn(owner.context());
  await open(owner, "");
  await owner.getByLabel("Web address").fill((await serveSite("barber")).url);
  await press(owner, "Create AI FrontDesk");
  await owner.getByRole("listitem", { name: "Skin fade", exact: true }).waitFor();
  await keep("review", owner);
  await press(owner, "Accept");
  const link = await owner.getByRole("link", { name: "Open its page" }).getAttribute("href");

  await open(owner, "calendar/manage");
  await keep("people", region(owner, "People and rooms"));

  const visitor = await given.newPage(POCKET);
  await visitor.goto(link ?? "");
  for (const question of [
    "hiya how much for a skin fade",
    "is there parking",
    "do you do perms?",
    "can dan do a skin fade saturday morning",
  ])
    await ask(visitor, question);
  await visitor.getByRole("button", { name: "10:15" }).waitFor();
  await keep("booking", visitor);
  console.log(await messagesOn(visitor).locator("p").allInnerTexts());
  return owner;
}

async function publish(owner: Page) {
  await open(owner, "crm/channels");
  for (const channel of ["Mail", "WhatsApp"]) {
    await press(owner, `Connect ${channel}`);
    await keep(`connect-${channel.toLowerCase()}`, owner.getByRole("dialog"));
    await press(owner, "Cancel");
  }
  await open(owner, "dashboard/embed");
  await keep("embed", region(owner, "On your site"));
  await open(owner, "operator/go-live");
  await keep("go-live", owner.getByRole("form", { name: "Mail" }));
}

async function setUpCoach() {
  const coach = await given.business({ name: "Northside Strength", knows: "" });
  const owner = await coach.open("/admin/business/payments", DESK);
  await region(owner, "Currency").getByRole("combobox", { name: "Currency" }).selectOption("GBP");
  await press(region(owner, "Currency"), "Save");
  await owner.getByLabel("How to pay you").fill("Pay at the studio.");
  await owner.getByLabel("Offer pay later").check();
  await press(region(owner, "Pay later"), "Save");
  await region(owner, "Pay later").getByText("Enabled").waitFor();

  await open(owner, "calendar/add?add=class");
  await owner.getByLabel("Name", { exact: true }).fill("Kettlebells");
  await owner.getByLabel("Price", { exact: true }).fill("12");
  await press(owner, "Add a day");
  await keep("timetable", region(owner, "Timetable"));
  await press(owner, "Save class");
  await owner.getByRole("list", { name: "Event types" }).waitFor();

  await open(owner, "commerce/add");
  await press(owner, "Pack");
  await owner.getByLabel("Title").fill("10 class pack");
  await owner.getByLabel("Price (GBP)").fill("100");
  await owner.getByLabel("Sessions").fill("10");
  await owner.getByLabel("Days valid").fill("90");
  await owner.getByLabel("Kettlebells").check();
  await keep("pack-form", owner);
  await press(owner, "Save product");
  await owner.getByRole("list", { name: "Products" }).waitFor();

  const visitor = await coach.visit(undefined, { ...POCKET, viewport: { ...PHONE, height: 600 } });
  await ask(visitor, "do you do packs?");
  await visitor.getByText("10 sessions of Kettlebells").waitFor();
  await keep("pack", visitor);
}

try {
  await publish(await setUpSalon());
  await setUpCoach();
} finally {
  await browser.close();
  await product.remove();
}
process.exit();
