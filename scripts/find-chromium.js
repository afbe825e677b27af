import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

/** `CHROMIUM_PATH`, a `chromium` on PATH, or Playwright's own. Branded Chrome won't load a test's extension. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const playwrightsOwn = () =>
    createRequire(import.meta.url)("playwright").chromium.executablePath();
  return onPath.find(existsSync) ?? [playwrightsOwn()].find(existsSync);
}
