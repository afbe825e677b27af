import { findChromium } from "../../../scripts/find-chromium.js";

/** A browser that can reach this computer and nothing else. Any name under `.test` leads here. */
export const browserOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
};

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1440, height: 900 };
