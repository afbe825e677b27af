import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";
import { build } from "vite";

/** The extractors as one script, which sets the global `extractors`. */
export async function extractorScript() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    resolve: { tsconfigPaths: true },
    build: {
      write: false,
      lib: { entry: "shared/extractors/capture-page.ts", name: "extractors", formats: ["iife"] },
    },
  });
  return `${output[0].code};globalThis.extractors = extractors;`;
}

export function launchOfflineBrowser() {
  const onPath = process.env.PATH?.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM_PATH ?? onPath?.find(existsSync),
    args: [
      "--no-proxy-server",
      "--disable-background-networking",
      "--host-resolver-rules=MAP * ~NOTFOUND",
    ],
  });
}

/** Shows saved HTML at its own address. Its scripts don't run, and nothing is fetched. */
export async function showPage(browser, url, html) {
  const page = await browser.newPage({ offline: true });
  await page.route("**", (route) =>
    route.request().isNavigationRequest() && route.request().frame() === page.mainFrame()
      ? route.fulfill({
          body: html,
          contentType: "text/html; charset=utf-8",
          headers: { "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'" },
        })
      : route.abort(),
  );
  await page.goto(url, { waitUntil: "domcontentloaded" });
  return page;
}
