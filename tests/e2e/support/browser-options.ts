import { findChromium, findHeadlessShell } from "../../../scripts/find-chromium.js";

/** A browser that can reach this computer and nothing else. Any name under `.test` leads here. */
export const browserOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
};

/** For pages outside the extension's own browser. */
export const lightBrowserOptions = {
  ...browserOptions,
  executablePath: findHeadlessShell() ?? browserOptions.executablePath,
};

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1440, height: 900 };
