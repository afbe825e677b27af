import { resolve } from "node:path";
import { expect, test } from "./fixtures";
import { FIREFOX_ORIGIN, launchFirefox } from "./support/firefox";

test("in Firefox the extension connects, counts a new chat, and lists it in the sidebar", async ({
  given,
  product,
}) => {
  const [business, firefox] = await Promise.all([
    given.business({ knows: "" }),
    launchFirefox(resolve("dist/extension/firefox")),
  ]);
  try {
    const dashboard = await firefox.open(await product.ask("login-link", business.email));
    await dashboard.click("Sign in");
    await dashboard.found(
      `location.pathname !== "/admin/sign-in" && document.querySelector("header")`,
    );

    const popup = await firefox.open(`${FIREFOX_ORIGIN}/popup.html`);
    await popup.fill(product.url);
    await popup.click("Connect");
    await (await firefox.tabAt("/admin/connect-extension")).click("Connect");

    await expect
      .poll(() => popup.evaluate("browser.action.getTitle({})"))
      .not.toContain("not connected");
    await business.hears("Do you sell gift cards?");
    await expect.poll(() => popup.evaluate("browser.action.getBadgeText({})")).toBe("1");

    // Firefox opens an extension's sidebar when it is installed.
    const sidebar = `browser.extension.getViews({ type: "sidebar" })[0]?.document.body.innerText`;
    await expect.poll(() => popup.evaluate(sidebar)).toContain("Visitor");
  } finally {
    await firefox.close();
  }
});
