import { addDocumentContract } from "@/shared/contracts/brain";
import {
  PARKING_QUESTION,
  POTTERY_HTML,
  POTTERY_TEXT,
  POTTERY_URL,
} from "@/tests/fixtures/pottery";
import { expect, expectSoundScreen, keepScreenshot, messagesOn, test, write } from "./fixtures";

test("a question that the agent can't answer is taught once, and the next visitor is answered", async ({
  given,
  product,
  extension,
}) => {
  const pottery = await given.business();
  const sam = await pottery.visit();
  await test.step("two visitors ask about vouchers, and the agent admits that it doesn't know", async () => {
    await write(sam, "Do you sell gift vouchers?");
    await expect(messagesOn(sam)).toContainText("don't know");
    await pottery.hears("Can I buy a gift voucher?");
  });

  const dashboard = await extension.context().newPage();
  await pottery.signIn(extension.context());
  const dialog = dashboard.getByRole("dialog");
  await test.step("the owner finds them as one question, and answers it once", async () => {
    await dashboard.goto(`${product.url}/admin/dashboard/unanswered`);
    const row = dashboard.getByRole("list", { name: "Unanswered questions" }).getByRole("listitem");
    await expect(row).toHaveText([/Do you sell gift vouchers.*Asked by 2 visitors/]);
    await row.getByRole("button", { name: "Answer" }).click();
    await dialog.getByLabel("Answer").fill("Yes, from £25, sam@example.com.");
    await keepScreenshot(dashboard, "teach");
    await dialog.getByRole("button", { name: "Remove sam@example.com" }).click();
    await dialog.getByRole("button", { name: "Save and send to 2 visitors" }).click();
    await expect(dashboard.getByText("No unanswered questions")).toBeVisible();
    await expect(messagesOn(sam)).toContainText("Yes, from £25.");
  });

  const next = await pottery.visit();
  await test.step("the next visitor is answered by the agent, and dislikes another answer", async () => {
    await dashboard.getByRole("link", { name: "Checks" }).click();
    await expect(dashboard.getByRole("list", { name: "Checks" })).toContainText("Passing");
    await write(next, "do you do gift vouchers");
    await expect(messagesOn(next)).toContainText("Yes, from £25.");
    await write(next, PARKING_QUESTION);
    await expect(messagesOn(next)).toContainText("Rope Lane");
    await next.getByRole("button", { name: "Not helpful" }).last().click();
    await keepScreenshot(next, "rated");
  });

  await test.step("she corrects that one from the side panel", async () => {
    await extension.connect(dashboard, new URL(product.url).host);
    const panel = await extension.openSidePanel(await extension.browse(POTTERY_URL, POTTERY_HTML));
    await panel.getByRole("tab", { name: "Teach" }).click();
    await expect(panel.getByRole("list", { name: "Unanswered questions" })).toContainText(
      "1 not helpful",
    );
    await keepScreenshot(panel, "panel-teach");
    await panel.getByRole("button", { name: "Open the latest chat" }).click();
    await panel.getByRole("button", { name: "Correct" }).last().click();
    await panel.getByRole("dialog").getByLabel("Answer").fill("Only at weekends.");
    await keepScreenshot(panel, "panel-correct");
    await panel.getByRole("button", { name: "Save and send to 1 visitor" }).click();
    await expect(messagesOn(next)).toContainText("Only at weekends.");
    await expect(panel.getByRole("button", { name: "Save to brain" })).toBeVisible();
    await keepScreenshot(panel, "panel-corrected");
  });

  await test.step("a check of her own shows before and after, when a page changes its answer", async () => {
    await dashboard.bringToFront();
    await dashboard.goto(`${product.url}/admin/dashboard/checks`);
    await dashboard.getByRole("button", { name: "Add a check" }).click();
    await dialog.getByLabel("Question").fill("What does it cost to cancel a class?");
    await dialog.getByLabel("Words that the answer must hold").fill("£12");
    await dialog.getByRole("button", { name: "Save check" }).click();
    const check = dashboard.getByRole("listitem").filter({ hasText: "cost to cancel" });
    await expect(check).toContainText("Passing");
    await pottery.api.call(addDocumentContract, {
      agentId: pottery.agentId,
      sourceUrl: POTTERY_URL,
      textContent: POTTERY_TEXT.replace("£12", "£20"),
    });
    await expect(check).toContainText(/Failing.*Before.*£12.*Now.*£20/);
  });

  await test.step("the test chat shows the passage behind an answer", async () => {
    await dashboard.getByRole("textbox", { name: "Question" }).fill("What should I wear?");
    await dashboard.keyboard.press("Enter");
    await dashboard.getByText("Passages used").click();
    await expect(dashboard.getByRole("list", { name: "Passages used" })).toContainText("aprons");
    await expectSoundScreen(dashboard, "checks");
  });
});
