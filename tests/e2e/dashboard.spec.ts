import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { saveLeadContract } from "@/shared/contracts/leads/leads";
import { PARKING_QUESTION, POTTERY_HTML, UNKNOWN_QUESTION } from "@/tests/fixtures/pottery";
import { firstLinkIn, readOutbox } from "@/tests/support/outbox";
import { expect, expectSoundScreen, messagesOn, test, write } from "./fixtures";
import { LAPTOP, PHONE } from "./support/browser-options";
import { openLine } from "./support/flaky-network";

test.use({ hasProviders: true });

test("signing in and out reaches every tab, and leads back to the screen that was wanted", async ({
  given,
  product,
}) => {
  const { email } = await given.business({ knows: "" });
  const first = await given.newPage({ viewport: LAPTOP });
  await first.goto(`${product.url}/admin/crm/leads`);
  await first.getByLabel("Email").fill(email);
  await expectSoundScreen(first, "sign-in");
  await first.getByRole("button", { name: "Send magic link" }).click();
  await expect(first.getByRole("heading", { name: "Check the server's terminal" })).toBeVisible();
  await expect.poll(() => readOutbox(product.dataDir, email)).toHaveLength(1);

  const link = firstLinkIn((await readOutbox(product.dataDir, email))[0]?.text);
  const second = await first.context().newPage();
  await second.goto(link);
  await second.getByRole("button", { name: "Sign in" }).click();
  await expect(second.getByText("Successfully signed in!")).toBeVisible();
  for (const tab of [first, second]) await expect(tab.getByText("No leads yet")).toBeVisible();

  await second.getByRole("button", { name: /^owner-/ }).click();
  await second.getByRole("menuitem", { name: "Logout" }).click();
  for (const tab of [first, second])
    await expect(tab.getByRole("heading", { name: "Sign in" })).toBeVisible();

  await second.goto(link);
  await second.getByRole("button", { name: "Sign in" }).click();
  await expect(second.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
});

test("an agent is made from a web address, and its brain is tried, edited and emptied", async ({
  given,
}) => {
  const site = createServer(({ url }, response) =>
    response
      .writeHead(url === "/visit" ? 200 : 404, { "content-type": "text/html; charset=utf-8" })
      .end(POTTERY_HTML),
  );
  await once(site.listen(0, "127.0.0.1").unref(), "listening");
  const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;
  const page = await (
    await given.business({ name: "First Agent", knows: "" })
  ).open("/admin/dashboard/create-bot");
  // On a slow line, the popup could be left before the new agent's first screen had chosen that agent.
  await page.route("**/appearance-screen-*.js", (route) =>
    sleep(3000).then(() => route.continue()),
  );

  await test.step("with no site, a name is enough", async () => {
    await page.getByLabel("Name").fill("Second Agent");
    await page.getByRole("button", { name: "Create AI FrontDesk" }).click();
    await page
      .getByRole("dialog", { name: "AI FrontDesk! created successfully" })
      .getByRole("button", { name: "See what your AI FrontDesk can do" })
      .click();
    await expect(page.getByRole("heading", { name: "Overview" })).toBeVisible();
    await expect(page).toHaveTitle("Second Agent | AI Agent");
    await page.goto(new URL("/admin/dashboard/create-bot", page.url()).href);
  });

  await test.step("a wrong address is explained, and the form keeps what was typed", async () => {
    await page.getByLabel("Name").fill("Harbour Studio");
    await page.getByLabel("Web address").fill(`${host}/vist`);
    await page.getByRole("button", { name: "Create AI FrontDesk" }).click();
    await expect(page.getByRole("alert")).toContainText("404");
    await expectSoundScreen(page, "create-agent");

    const wayOut = page.getByRole("link", { name: "All AI FrontDesks" });
    await wayOut.click();
    await page
      .getByRole("dialog", { name: "Discard your changes?" })
      .getByRole("button", { name: "Cancel" })
      .click();
    await expect(wayOut).toBeFocused();
    await page.getByLabel("Web address").fill(`${host}/visit`);
    await page.getByRole("button", { name: "Create AI FrontDesk" }).click();
    await expect(page.getByRole("heading", { name: "Check what we found" })).toBeVisible();
    await page.getByRole("link", { name: "Brain", exact: true }).click();
    await expect(page.getByRole("heading", { name: "Brain", exact: true })).toBeFocused();
    await expect(page.getByRole("list", { name: "Documents" })).toContainText("Ready", {
      timeout: 90_000,
    });
    await expect(page).toHaveTitle("Harbour Studio | AI Agent");
  });

  await test.step("an edit changes the answer", async () => {
    await page.getByRole("button", { name: /^Visiting Harbour Pottery/ }).click();
    await page
      .getByRole("dialog")
      .getByLabel("Text")
      .fill("## Parking\n\nThere is free parking at the studio, in Anchor Lane.");
    await expectSoundScreen(page, "brain-edit");
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("list", { name: "Documents" })).toContainText("Ready");
    await page.getByRole("textbox", { name: "Question" }).fill(PARKING_QUESTION);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("paragraph").getByText("Anchor Lane")).toBeVisible();
  });

  await test.step("removing names what will go", async () => {
    await page.getByRole("button", { name: "Remove Visiting Harbour Pottery" }).click();
    await page
      .getByRole("dialog", { name: "Remove “Visiting Harbour Pottery”?" })
      .getByRole("button", { name: "Remove" })
      .click();
    await expect(page.getByText("Nothing to answer from yet")).toBeVisible();
  });

  await test.step("Ctrl-K goes anywhere", async () => {
    await page.keyboard.press("Control+k");
    await page.getByRole("dialog").getByRole("combobox").fill("all ai");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("link", { name: /First Agent/ })).toBeVisible();
  });
});

test("a day in the inbox, by keyboard", async ({ given }) => {
  const business = await given.business();
  const { agentId, api } = business;
  for (const name of [
    "Ana Silva",
    "Bo Chen",
    "Maximiliana Featherstonehaugh-Cholmondeley",
    "Dev Rao",
    "Eli Cohen",
    "Fay Obi",
    "Gus Lund",
  ]) {
    const sessionId = await business.hears(
      name.length % 2 ? PARKING_QUESTION : "What should I wear?",
    );
    await api.call(saveLeadContract, {
      agentId,
      sessionId,
      newLead: { name, email: `${name.replace(" ", ".")}@example.com` },
    });
  }
  const older = await business.hears(PARKING_QUESTION);
  const stuck = await business.hears(UNKNOWN_QUESTION);
  const page = await business.open("/admin/crm/chat-logs");
  const rows = page.getByRole("list", { name: "Chats" }).getByRole("listitem");
  await expect(rows.nth(8)).toBeInViewport({ ratio: 1 });
  await expect(rows.first()).toContainText("Needs a person");
  await expect(rows.nth(1)).toContainText(PARKING_QUESTION);

  await page.keyboard.press("j");
  await expect(page).toHaveURL(new RegExp(stuck));
  await expect(rows.first()).not.toContainText("Unread");
  await page.keyboard.press("r");
  await page.keyboard.type("Spain, he jokes");
  await page.keyboard.press("Enter");
  await expect(messagesOn(page)).toContainText("Spain, he jokes");
  const paused = page.getByText("The agent is paused");
  await page.setViewportSize(PHONE);
  expect(await paused.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  await page.setViewportSize(LAPTOP);
  await expectSoundScreen(page, "chat-logs");

  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: /^Chat with/ })).toBeFocused();
  await page.keyboard.press("h");
  await expect(page.getByText("The agent is answering", { exact: true })).toBeVisible();
  await page.keyboard.press("e");
  await expect(rows).toHaveCount(8);
  await page.keyboard.press("j");
  await expect(page).toHaveURL(new RegExp(older));

  await page.getByRole("button", { name: "Notifications, 7 unread" }).click();
  await expect(page.getByRole("button", { name: /New lead: Gus Lund/ })).toBeVisible();
  await expectSoundScreen(page, "bell");
  await page.getByRole("button", { name: /New lead: Gus Lund/ }).click();
  await expect(page.getByRole("heading", { name: "Gus Lund" })).toBeVisible();

  await page.getByRole("link", { name: "Customer Leads" }).click();
  await expect(page.getByRole("list", { name: "Leads" })).toContainText("bo.chen@example.com");

  await page.getByRole("button", { name: "Notifications, 6 unread" }).click();
  await page.getByRole("link", { name: "See all" }).click();
  await expect(page.getByRole("heading", { name: "Notifications", level: 1 })).toBeVisible();
  await page.getByRole("button", { name: "Mark all read" }).click();
  await expect(page.getByRole("button", { name: "Notifications", exact: true })).toBeVisible();
});

test("an owner who was offline sees what a teammate replied meanwhile", async ({
  given,
  product,
}) => {
  const business = await given.business();
  const conversationId = await business.hears("Hello");
  const line = await openLine(product.url);
  const page = await business.open("/admin");
  await page.goto(`${line.url}/admin/crm/chat-logs?chat=${conversationId}`);
  await expect(messagesOn(page)).toContainText("How can I help?");

  line.cut();
  await business.replies(conversationId, "A teammate's reply");
  await write(page, "My own reply");
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  // The notes may have been cut off too, and then have an alert of their own.
  await expect(page.getByRole("alert").filter({ hasText: "Not sent" })).toBeVisible();
  line.mend();

  await expect(messagesOn(page)).toContainText("A teammate's reply");
  await expect(messagesOn(page)).toContainText("My own reply");
});
