import type { Page } from "playwright/test";
import { addNoteContract } from "@/shared/contracts/conversations/inbox";
import { getConversationContract } from "@/shared/contracts/conversations/conversations";
import { expect, expectSoundScreen, messagesOn, test, write } from "./fixtures";

const earlierOn = (page: Page) => page.getByRole("button", { name: "Show earlier messages" });

/** `landmark` is among the first messages that are shown. */
async function showEarlier(page: Page, landmark: string) {
  const message = page.getByText(landmark, { exact: true });
  await earlierOn(page).focus();
  await expect(page.getByRole("button", { name: "Latest" })).toBeVisible();
  const top = async () => (await message.boundingBox())?.y ?? NaN;
  const before = await top();
  const loaded = await page.getByText(/^Reply \d+$/).count();
  await page.keyboard.press("Enter");
  await expect.poll(() => page.getByText(/^Reply \d+$/).count()).toBeGreaterThan(loaded);
  expect(Math.abs((await top()) - before)).toBeLessThan(2);
}

test("a long thread opens at its end, and shows the rest on request without moving the reader", async ({
  given,
}) => {
  const business = await given.business({ knows: "" });
  const visitor = await business.visit();
  await write(visitor, "Hello");
  await expect(messagesOn(visitor)).toContainText("How can I help?");
  const conversationId = await business.latestChat();
  const note = { conversationId, noteId: crypto.randomUUID(), content: "An early note" };
  await business.api.call(addNoteContract, note);
  for (let count = 1; count <= 110; count += 1)
    await business.replies(conversationId, `Reply ${count}`);

  await test.step("the visitor's page knows of a takeover that it has not loaded", async () => {
    await visitor.reload();
    await expect(visitor.getByText("Reply 110")).toBeInViewport();
    await expect(visitor.getByText(/^Reply \d+$/)).toHaveCount(50);
    await expect(visitor.locator("header")).toContainText("chatting with a person");
    await showEarlier(visitor, "Reply 62");
    await showEarlier(visitor, "Reply 12");
    await expect(earlierOn(visitor)).toBeHidden();
    await expect(visitor.getByText(/^Reply \d+$/)).toHaveCount(110);
  });

  await test.step("the inbox marks it read, follows it, and shows notes in their place", async () => {
    const inbox = await business.open(`/admin/crm/chat-logs?chat=${conversationId}`);
    await expect(messagesOn(inbox).getByText("Reply 110")).toBeInViewport();
    await write(visitor, "Still here");
    await expect(messagesOn(inbox).getByText("Still here")).toBeInViewport();
    await expect
      .poll(() => business.api.call(getConversationContract, { conversationId }))
      .toMatchObject({ unread: false });
    await earlierOn(inbox).focus();
    await expectSoundScreen(inbox, "long-thread");
    await showEarlier(inbox, "Reply 62");
    await expect(inbox.getByText("An early note")).toBeHidden();
    await showEarlier(inbox, "Reply 12");
    await expect(inbox.getByText("An early note")).toBeVisible();
  });
});
