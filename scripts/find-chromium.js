import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** Branded Chrome is not looked for, as it won't load a test's extension. */
export const findSystemChromium = () => process.env.CHROMIUM_PATH || onPath("chromium");

/** The system's, or else Playwright's own, which needs the packages to be installed. */
export function findChromium() {
  const playwrightsOwn = () =>
    createRequire(import.meta.url)("playwright").chromium.executablePath();
  return findSystemChromium() ?? [playwrightsOwn()].find(existsSync);
}

/** Chromium without its windows and extensions, which runs a journey in two thirds of the time. */
export const findHeadlessShell = () => onPath("chromium-headless-shell");
