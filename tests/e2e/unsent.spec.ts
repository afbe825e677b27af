import type { Page } from "playwright/test";
import { listMessagesContract } from "@/shared/contracts/conversations/conversations";
import { expect, keepScreenshot, messagesOn, test, write } from "./fixtures";

const composerOn = (page: Page) => page.getByRole("textbox", { name: /^(Message|Reply)$/ });

/** Fails one call as a dead line would, while pages still load. Returns what mends it. */
async function cut(page: Page, call: string) {
  await page.route(`**/api/${call}`, (route) => route.abort());
  return () => page.unrouteAll();
}

test("a visitor's unsent message and half-typed text outlast a reload", async ({ given }) => {
  const page = await (await given.business({ knows: "" })).visit();
  // A message would otherwise go by the socket.
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.reload();
  const mend = await cut(page, "chat/send");
  await write(page, "Are you open?");
  await expect(page.getByRole("alert")).toContainText("It will go when the connection is back.");
  await composerOn(page).fill("And on Sun");
  await keepScreenshot(page, "unsent-visitor");

  await page.reload();
  await expect(composerOn(page)).toHaveValue("And on Sun");
  await expect(page.getByText("Are you open?")).toBeVisible();
  await mend();
  await expect(messagesOn(page)).toContainText("Are you open?");
  await page.reload();
  await expect(messagesOn(page)).toContainText("Are you open?");
  await expect(page.getByText("Are you open?")).toHaveCount(1);
});

test("so do a teammate's reply, note and unsent message", async ({ given, product }) => {
  const business = await given.business({ knows: "" });
  const conversationId = await business.hears("Hello");
  const page = await business.open(`/admin/crm/chat-logs?chat=${conversationId}`);
  const mend = await cut(page, "chat/reply");
  await write(page, "We are open");
  await expect(page.getByRole("alert").filter({ hasText: "Not sent" })).toBeVisible();
  await composerOn(page).fill("Until fi");
  const note = page.getByRole("textbox", { name: "Private note" });
  await page.getByText("Private note", { exact: true }).click();
  await note.fill("A regular");

  await page.reload();
  await expect(composerOn(page)).toHaveValue("Until fi");
  await page.getByText("Private note", { exact: true }).click();
  await expect(note).toHaveValue("A regular");

  await page.goto(`${product.url}/admin/crm/chat-logs`);
  await mend();
  await expect
    .poll(() => business.api.all(listMessagesContract, { conversationId }))
    .toContainEqual(expect.objectContaining({ content: "We are open" }));
});
