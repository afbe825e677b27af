import type { Page } from "playwright/test";
import { PARKING_QUESTION } from "@/tests/fixtures/pottery";
import { pause, startModels } from "@/tests/stand-ins/models";
import { test as base, expect, keepScreenshot, messagesOn, write } from "./fixtures";

async function save(page: Page, label = "Save") {
  const button = page.getByRole("button", { name: label, exact: true });
  await Promise.all([page.waitForResponse(/agent\/updateAgent/), button.click()]);
  await expect(button.locator(".animate-spin")).toHaveCount(0);
}

const test = base.extend<{ models: Awaited<ReturnType<typeof startModels>> }>({
  async models({}, use) {
    const models = await startModels();
    await use(models);
    models.stop();
  },
  settings: ({ models }, use) => use({ ...models.settings, OPENAI_BASE_URL: "" }),
});

test("the owner sets up the agent, and a visitor watches its model write", async ({
  given,
  models,
}) => {
  const pottery = await given.business();
  const page = await pottery.open("/admin/dashboard/brain");
  const preview = page.getByRole("region", { name: "Preview" });

  await test.step("she says what she does, and picks a model and a voice", async () => {
    await page.getByLabel("What do you do?").fill("We teach the wheel.");
    await page.getByLabel("Language").selectOption("French");
    await save(page, "Update brain");

    await page.getByRole("link", { name: "AI Setup" }).click();
    await expect(
      page.getByRole("radio", { name: /Your own model.*OPENAI_BASE_URL/ }),
    ).toBeDisabled();
    await page.getByRole("radio", { name: /Gemini Pro 2 credits/ }).check();
    await save(page);

    await page.getByRole("link", { name: "Voice" }).click();
    await page.getByRole("radio", { name: "Concierge" }).check();
    await expect(preview).toContainText("How may I be of service?");
    await save(page);
  });

  await test.step("she writes a welcome, and adds a prompt made from the brain", async () => {
    await page.getByRole("link", { name: "Welcome Flow" }).click();
    await page.getByLabel("Welcome message").fill("Come in, the kiln is warm.");
    await expect(preview).toContainText("the kiln is warm");
    await save(page);

    await page.getByRole("link", { name: "Prompts" }).click();
    models.will(["Where do I park?\nWhat should I wear?"]);
    await page.getByRole("button", { name: "Generate prompts" }).click();
    await page.getByRole("button", { name: "Add “Where do I park?”" }).click();
    await expect(preview).toContainText("Where do I park?");
    await save(page);
  });

  const visitor = await pottery.visit();
  await test.step("a visitor taps the prompt, and the reply comes a sentence at a time", async () => {
    await expect(visitor.getByText("the kiln is warm")).toBeVisible();
    await keepScreenshot(visitor, "visitor-welcome");
    const stall = pause();
    models.will(["With pleasure. Behind ", stall, "the studio [1]."]);
    await visitor.getByRole("button", { name: "Where do I park?" }).click();
    await expect(visitor.getByText("With pleasure.", { exact: true })).toBeVisible();
    await keepScreenshot(visitor, "visitor-draft");
    stall.resume();
    await expect(messagesOn(visitor)).toContainText("With pleasure. Behind the studio.");
    await expect(visitor.getByText("With pleasure.")).toHaveCount(1);
    expect(models.state.requests[0]?.body).toMatch(/Concierge.*French.*We teach the wheel/);
  });

  await test.step("her own reply withdraws the next draft at once", async () => {
    models.will(["One moment. ", pause()]);
    await write(visitor, PARKING_QUESTION);
    await expect(visitor.getByText("One moment.")).toBeVisible();
    await pottery.replies(await pottery.latestChat(), "Use my driveway.");
    await expect(messagesOn(visitor)).toContainText("Use my driveway.");
    await expect(visitor.getByText("One moment.")).toHaveCount(0);
    models.stop();
  });
});
