import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** `CHROMIUM_PATH`, a `chromium` on PATH, or Playwright's own. Branded Chrome won't load a test's extension. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const playwrightsOwn = () =>
    createRequire(import.meta.url)("playwright").chromium.executablePath();
  return onPath("chromium") ?? [playwrightsOwn()].find(existsSync);
}

/** Chromium without its windows and extensions, which runs a journey in two thirds of the time. */
export const findHeadlessShell = () => onPath("chromium-headless-shell");
