import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { listConversationsContract } from "@/shared/contracts/conversations/conversations";
import { PARKING_QUESTION, UNKNOWN_QUESTION } from "@/tests/fixtures/pottery";
import { expect, expectSoundScreen, keepScreenshot, messagesOn, test, write } from "./fixtures";
import { PHONE } from "./support/browser-options";
import { openLine } from "./support/flaky-network";

test("the page is light and sound, keeps the thread, and shows markup as text", async ({
  given,
  product,
}) => {
  const name = `Tom & Jo's </script><b>Clay</b> $&`;
  const business = await given.business({ name });
  const page = await given.newPage({ viewport: PHONE });
  const sizes: Promise<number>[] = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  await page.goto(`${product.url}/${business.username}`, { waitUntil: "networkidle" });
  page.removeAllListeners("response");
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(110_000);
  await expect(page).toHaveTitle(`${name} | AI Agent`);
  await expect(page.getByRole("heading")).toHaveText(name);

  await write(page, PARKING_QUESTION);
  await write(page, `<img src="planted"> **${UNKNOWN_QUESTION}**`);
  await expect(page.getByRole("form", { name: "Leave your details" })).toBeVisible();
  await page.reload();
  await expect(messagesOn(page)).toContainText("Rope Lane");
  await expect(messagesOn(page)).toContainText(`<img src="planted"> **Who won`);

  await page.getByLabel("Email").fill("sam@example");
  await page.getByLabel("Email").press("Enter");
  await expect(page.getByRole("alert")).toHaveText(
    "Failed to save your details. Please enter a valid email address",
  );
  await expect(page.getByLabel("Email")).toHaveValue("sam@example");
  await expectSoundScreen(page, "visitor-chat");

  expect((await page.goto(`${product.url}/nobody-here`))?.status()).toBe(404);
  await expect(page.getByText("There's nothing at this address")).toBeVisible();
});

test("a visitor sends a photo, and is told why another file cannot go", async ({ given }) => {
  const business = await given.business({ knows: "" });
  const page = await business.visit();
  const attach = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  await attach("page.png", Buffer.from("<script>alert(1)</script>"));
  await write(page, "Can you fire this?");
  await expect(page.getByRole("alert")).toContainText("Only a photo, a PDF or a voice note");
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue("Can you fire this?");
  await keepScreenshot(page, "visitor-file-refused");

  const teal = { width: 300, height: 500, channels: 3, background: "teal" } as const;
  await attach("vase.png", await sharp({ create: teal }).png().toBuffer());
  await page.getByRole("button", { name: "Send", exact: true }).click();
  await expect(messagesOn(page)).toContainText("passed yours to the team");
  await expect(messagesOn(page).locator("img")).toHaveJSProperty("naturalWidth", 300);
  await expectSoundScreen(page, "visitor-photo");

  const inbox = await business.open(`/admin/crm/chat-logs?chat=${await business.latestChat()}`);
  await expect(messagesOn(inbox).locator("img")).toHaveJSProperty("naturalWidth", 300);
});

test("a visitor who goes offline loses nothing in either direction", async ({ given, product }) => {
  const business = await given.business();
  const line = await openLine(product.url);
  const page = await given.newPage({ viewport: PHONE });
  await page.goto(`${line.url}/${business.username}`);
  await write(page, "Hello");
  await expect(messagesOn(page)).toContainText("How can I help?");
  const conversationId = await business.latestChat();

  line.cut();
  await write(page, "Are you there?");
  await expect(page.getByRole("alert").filter({ hasText: "Not sent" })).toBeVisible();
  await business.replies(conversationId, "Reply one");
  await business.replies(conversationId, "Reply two");
  line.mend();

  await expect(messagesOn(page).getByText(/^Reply/)).toHaveText(["Reply one", "Reply two"]);
  await expect(messagesOn(page)).toContainText("Are you there?");
  await expect(page.getByText("Are you there?")).toHaveCount(1);
});

test("a visitor is still answered when the socket's code fails to arrive", async ({ given }) => {
  const business = await given.business();
  const page = await business.visit();
  await expect(page.getByRole("textbox")).toBeVisible();
  await page.route("**/assets/*.js", (route) => route.abort());
  await write(page, PARKING_QUESTION);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await expect(messagesOn(page)).toContainText("Rope Lane");
  await business.replies(await business.latestChat(), "Come early.");

  await expect(messagesOn(page)).toContainText("Come early.");
});

test("Send clicked five times on a slow line makes one conversation, message and answer", async ({
  given,
}) => {
  const business = await given.business();
  const page = await business.visit();
  await page.route("**/api/**", (route) =>
    setTimeout(() => void route.continue().catch(() => undefined), 400),
  );
  await page.getByRole("textbox").fill(PARKING_QUESTION);
  await page.getByRole("button", { name: "Send" }).click({ clickCount: 5 });

  await expect(messagesOn(page).getByText("Rope Lane")).toHaveCount(1);
  await expect(page.getByText(PARKING_QUESTION)).toHaveCount(1);
  expect(
    await business.api.all(listConversationsContract, { agentId: business.agentId }),
  ).toHaveLength(1);
});

test("the Enter that picks an IME candidate sends nothing", async ({ given }) => {
  const page = await (await given.business()).visit();
  const composer = page.getByRole("textbox");
  await composer.focus();
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", {
    text: "よやく",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await input.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 13,
  });
  await input.send("Input.insertText", { text: "予約" });
  await expect(composer).toHaveValue("予約");

  await composer.press("Enter");
  await expect(messagesOn(page)).toContainText("予約");
  await expect(messagesOn(page)).not.toContainText("よやく");
});

test("a new message doesn't move someone who is reading history", async ({ given }) => {
  const business = await given.business();
  const page = await business.visit();
  await write(page, "Hello");
  await expect(messagesOn(page)).toContainText("How can I help?");
  const conversationId = await business.latestChat();
  await business.replies(conversationId, "A long story.\n".repeat(60));
  await business.replies(conversationId, "The end.");
  await expect(page.getByText("The end.")).toBeInViewport();

  await page.getByText("How can I help?").scrollIntoViewIfNeeded();
  await expect(page.getByRole("button", { name: "Latest" })).toBeVisible();
  await business.replies(conversationId, "A postscript.");
  await expect(messagesOn(page)).toContainText("A postscript.");
  await expect(page.getByText("How can I help?")).toBeInViewport();
  await page.getByRole("button", { name: "Latest" }).click();
  await expect(page.getByText("A postscript.")).toBeInViewport();
});
