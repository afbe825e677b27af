import { expect, keepScreenshot, messagesOn, test, write } from "./fixtures";

test("a qualified lead reaches the side panel", async ({ product, given, extension }) => {
  const business = await given.business({ knows: "" });
  const dashboard = await extension.context().newPage();
  await business.signIn(extension.context());
  await dashboard.goto(`${product.url}/admin/crm/lead-qualification`);
  await dashboard.getByRole("button", { name: "Start from examples" }).click();
  await dashboard.getByRole("button", { name: "Save" }).click();
  await expect(dashboard.getByText("Saved")).toBeVisible();
  await extension.connect(dashboard, new URL(product.url).host);
  const panel = await extension.openSidePanel(dashboard);
  await panel.getByRole("tab", { name: "Leads" }).click();

  const visitor = await business.visit();
  await write(visitor, "Can I talk to a person?");
  await visitor.getByLabel("Email").fill("sam@example.com");
  await visitor.getByLabel("Send me news and offers").check();
  await visitor.getByRole("button", { name: "Ask the team to write to me" }).click();
  await visitor.getByRole("button", { name: "This month" }).click();
  await expect(messagesOn(visitor)).toContainText("Do you have a budget in mind?");
  await keepScreenshot(visitor, "visitor-question");
  await visitor.getByRole("button", { name: "Roughly" }).click();

  await expect(panel.getByRole("list", { name: "Leads" })).toContainText(/sam@example.com.*Hot/);
  await panel.getByRole("button", { name: /No name given/ }).click();
  await expect(panel.getByRole("dialog")).toContainText(/15 points.*This month.*Roughly/);
  await expect(panel.getByLabel("Agreed to news and offers")).toBeChecked();
  await keepScreenshot(panel, "panel-lead");

  await panel
    .getByRole("dialog")
    .getByRole("button", { name: /talk to a person/ })
    .click();
  await expect(messagesOn(panel)).toContainText("Roughly");
  await visitor.getByRole("textbox", { name: "Message" }).fill("One more thing");
  await expect(panel.getByText("sam@example.com is typing")).toBeAttached();
  await keepScreenshot(panel, "panel-typing");
});
