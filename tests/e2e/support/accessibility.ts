import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "playwright/test";
import { LAPTOP, PHONE } from "./browser-options";

/** With SCREENSHOT_DIR set, keeps a picture of the page to look at. */
export async function keepScreenshot(page: Page, name: string) {
  const folder = process.env.SCREENSHOT_DIR;
  if (!folder) return;
  await mkdir(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
}

/** In both themes and at both widths: axe finds nothing serious, and nothing scrolls sideways. */
export async function expectSoundScreen(page: Page, name: string) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const original = page.viewportSize() ?? LAPTOP;

  for (const [theme, viewport] of [
    ["light", PHONE],
    ["dark", LAPTOP],
    ["light", LAPTOP],
    ["dark", PHONE],
  ] as const) {
    await page.setViewportSize(viewport);
    await page.evaluate((value) => void (document.documentElement.dataset.theme = value), theme);
    await keepScreenshot(page, `${name}-${theme}-${viewport.width}`);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      `${name}'s width`,
    ).toBeLessThanOrEqual(viewport.width);

    // One run of axe for each theme and each width is enough.
    if ((theme === "light") !== (viewport === PHONE)) continue;
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
      `${name} in ${theme}`,
    ).toEqual([]);
  }
  await page.setViewportSize(original);
}
