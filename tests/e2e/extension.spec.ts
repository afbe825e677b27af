import { createClient } from "@/shared/client/client";
import { signOutContract } from "@/shared/contracts/accounts/sessions";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { getDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import { POTTERY_HTML, POTTERY_URL } from "@/tests/fixtures/pottery";
import { freePort } from "@/tests/support/installation";
import { test as base, expect, keepScreenshot, messagesOn } from "./fixtures";
import type { Business } from "./support/given";

declare const chrome: typeof import("wxt/browser").browser;

/** An owner whose browser has the extension connected. */
const test = base.extend<{ owner: Business }>({
  async owner({ given, extension, product }, use) {
    const owner = await given.business();
    await extension.connectAs(owner, product.url);
    await use(owner);
  },
});

test("it asks for no site, has a shortcut, and explains a wrong address", async ({ extension }) => {
  expect((await extension.evaluate(() => chrome.permissions.getAll())).origins).toEqual([]);
  expect(await extension.evaluate(() => chrome.commands.getAll())).toMatchObject([
    { name: "_execute_action", shortcut: expect.stringContaining("F") },
  ]);

  const address = `127.0.0.1:${await freePort()}`;
  const popup = await extension.clickToolbar(await extension.browse(POTTERY_URL, POTTERY_HTML));
  await popup.getByLabel("Server address").fill(address);
  await popup.getByRole("button", { name: "Connect" }).click();
  await expect(popup.getByRole("alert")).toContainText(
    `No AI FrontDesk answered at http://${address}`,
  );
  await expect(popup.getByLabel("Server address")).toHaveValue(address);
  await keepScreenshot(popup, "popup-connect");
});

test("capturing: plain reasons, kept edits, another agent, and a selection", async ({
  extension,
  owner,
}) => {
  await test.step("a browser page and an empty page each get a reason", async () => {
    const browserPage = await extension.context().newPage();
    await browserPage.goto("chrome://version/");
    await expect(
      (await extension.clickToolbar(browserPage)).getByText("The browser's own pages"),
    ).toBeVisible();
    await extension.closePopup();

    const empty = await extension.browse(
      "https://pottery.example/empty",
      "<title>Empty</title><body></body>",
    );
    await expect(
      (await extension.clickToolbar(empty)).getByText("This page has no text to capture."),
    ).toBeVisible();
    await extension.closePopup();
  });

  const { agentId } = await owner.api.call(createAgentContract, { name: "Kiln Hire" });
  const titles = async () =>
    (await owner.api.all(listDocumentsContract, { agentId })).map((row) => row.documentTitle);
  const site = await extension.browse(POTTERY_URL, POTTERY_HTML);

  await test.step("edits outlast the popup, and go to the agent that is picked", async () => {
    await (await extension.clickToolbar(site)).getByLabel("Title").fill("My own title");
    await extension.closePopup();
    const popup = await extension.clickToolbar(site);
    await expect(popup.getByLabel("Title")).toHaveValue("My own title");
    await popup.getByRole("button", { name: "Switch agent" }).click();
    await popup.getByRole("menuitem", { name: "Kiln Hire" }).click();
    await popup.getByRole("button", { name: "Save to Kiln Hire" }).click();
    await expect.poll(titles).toEqual(["My own title"]);
    await extension.closePopup();
  });

  await test.step("a selection is previewed, and saved beside the page rather than over it", async () => {
    await site.locator("#parking").selectText();
    const popup = await extension.clickContextMenu({ menuItemId: "save-selection", frameId: 0 });
    await expect(popup.getByRole("region", { name: "Preview" })).toHaveText(
      "There is free parking behind the studio, in Rope Lane.",
    );
    await popup.getByRole("button", { name: "Save to Kiln Hire" }).click();
    await expect.poll(titles).toHaveLength(2);

    const documentId =
      (await owner.api.all(listDocumentsContract, { agentId }))[0]?.documentId ?? "";
    expect(
      (await owner.api.call(getDocumentContract, { agentId, documentId })).sourceUrl,
    ).toContain("#:~:text=There%20is%20free");
  });
});

test("a page that never finishes loading gets a reason, not an endless wait", async ({
  extension,
  owner: _owner,
}) => {
  await extension.context().route("https://slow.example/stuck.js", () => undefined);
  await extension.context().route("https://slow.example/", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<p>Hello</p><script src="stuck.js"></script>',
    }),
  );
  const page = await extension.context().newPage();
  await page.goto("https://slow.example/", { waitUntil: "commit" });
  const popup = await extension.clickToolbar(page);
  await expect(popup.getByText("This page is still loading")).toBeVisible({ timeout: 40_000 });
});

test("capturing a page again asks before it discards the owner's edits", async ({
  extension,
  owner,
}) => {
  const { api, agentId } = owner;
  const [{ documentId }] = await api.all(listDocumentsContract, { agentId });
  const stored = async () =>
    (await api.call(getDocumentContract, { agentId, documentId })).textContent;
  const site = await extension.browse(POTTERY_URL, POTTERY_HTML);
  const first = await extension.clickToolbar(site);
  await first.getByRole("button", { name: "Edit", exact: true }).click();
  await first.getByLabel("Text").fill("Edited.");
  await first.getByRole("button", { name: /^Save to/ }).click();
  await expect(first.getByText("Saved to")).toBeVisible();
  await extension.closePopup();

  const popup = await extension.clickToolbar(site);
  await popup.getByRole("button", { name: /^Save to/ }).dblclick({ delay: 100 });
  await expect(popup.getByText("discards those edits")).toBeVisible();
  await keepScreenshot(popup, "popup-replace-edits");
  expect(await stored()).toBe("Edited.");
  await popup.getByRole("button", { name: "Discard edits and replace" }).click();
  await expect.poll(stored).toContain("Rope Lane");
});

test("a stopped worker revives by itself, and the side panel opens on the first click", async ({
  extension,
  owner,
}) => {
  await extension.stopWorker();
  await owner.hears("Hello");
  await expect.poll(extension.badge, { timeout: 60_000 }).toBe("1");
  await expect.poll(extension.desktopNotifications).toHaveLength(1);

  const site = await extension.browse(POTTERY_URL, POTTERY_HTML);
  await extension.stopWorker();
  const popup = await extension.clickToolbar(site);
  await popup.getByRole("tab", { name: "Chats" }).click();
  await keepScreenshot(popup, "popup-chats");
  await popup.getByRole("button", { name: /Visitor/ }).click();
  await expect(messagesOn(await extension.pageAt("/sidepanel.html"))).toContainText(
    "How can I help?",
  );
});

test("three unread, one read while the browser is closed: the badge shows 2 and nothing repeats", async ({
  extension,
  owner,
}) => {
  const [first] = [await owner.hears("Hello"), await owner.hears("Hi"), await owner.hears("Hey")];
  await expect.poll(extension.desktopNotifications).toHaveLength(3);
  expect(await extension.badge()).toBe("3");

  await extension.restartBrowser(async () => {
    const dashboard = await owner.open(`/admin/crm/chat-logs?chat=${first}`);
    await expect(dashboard.getByRole("button", { name: "Notifications, 2 unread" })).toBeVisible();
  });
  await expect.poll(extension.badge).toBe("2");

  // Once a newer one is on the desktop, any repeat would be there too.
  const fourth = await owner.hears("Good evening");
  await expect.poll(extension.desktopNotifications).toEqual([expect.stringContaining(fourth)]);
});

test("an open side panel outlasts a restarted server, and says when its token is revoked", async ({
  extension,
  owner,
  product,
}) => {
  const panel = await extension.openSidePanel(await extension.browse(POTTERY_URL, POTTERY_HTML));
  await expect(panel.getByText("No open chats")).toBeVisible();

  await product.stop();
  await expect(panel.getByText("Max reconnection attempts reached")).toBeVisible();
  await expect(panel.getByRole("button", { name: "Retry" })).toBeVisible();
  await expect.poll(extension.badge).toBe("!");
  await product.start();
  await owner.hears("Hello");
  await expect(panel.getByRole("list", { name: "Chats" })).toContainText("Hello", {
    timeout: 40_000,
  });
  await expect.poll(extension.badge).toBe("1");

  await test.step("its list shows from cache while the server says nothing", async () => {
    process.kill(product.pid() ?? NaN, "SIGSTOP");
    try {
      await panel.reload();
      await expect(panel.getByRole("list", { name: "Chats" })).toContainText("Hello");
    } finally {
      process.kill(product.pid() ?? NaN, "SIGCONT");
    }
  });

  const { connection } = await extension.evaluate(() =>
    chrome.storage.local.get<{ connection: object }>("connection"),
  );
  await createClient({ baseUrl: product.url, credentials: connection }).call(signOutContract, {});
  await expect(panel.getByRole("alert")).toContainText("This browser was disconnected");
  await expect(panel.getByLabel("Server address")).toHaveValue(product.url);
  await expect.poll(extension.badge).toBe("");
});
