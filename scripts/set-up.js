// Installs and builds, each only when its inputs have changed. It runs before any package is
// installed, so it uses none. With --tools it also installs the packages in tests/tools, and with
// --tests those, the browsers and Dovecot.
import { exec } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findChromium, findHeadlessShell, findSystemChromium } from "./find-chromium.js";
import { trimPackages } from "./trim-packages.js";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`AI FrontDesk needs Node.js 20.19 or later. This is ${process.version}.`);
  process.exit(1);
}
process.chdir(join(dirname(fileURLToPath(import.meta.url)), ".."));

const isForTests = process.argv.includes("--tests");
// Whoever has the tools keeps them when the packages are installed afresh.
const needsTools =
  isForTests || process.argv.includes("--tools") || existsSync("node_modules/frontdesk-tools");

/** These outrank the settings that an outer npm hands down, as `npm pack --dry-run` does. */
const NPM_FLAGS =
  "--include=dev --global=false --dry-run=false --no-audit --no-fund --loglevel=error";

const COMMON = ["package.json", "package-lock.json", "tsconfig.json", "shared"];
const EXTENSION = [...COMMON, "components", "entrypoints", "public", "wxt.config.ts"];

/** A step's stamp sits in the folder that it makes, so deleting the folder repeats the step. */
const INSTALLS = [
  {
    label: "Installing packages",
    // Without the second flag, TypeScript and ESLint would come too, as optional peers.
    command: `npm ci --workspaces=false --legacy-peer-deps ${NPM_FLAGS}`,
    afterwards: () => trimPackages("node_modules"),
    inputs: ["package-lock.json"],
    output: "node_modules",
  },
];
if (needsTools) {
  INSTALLS.push({
    label: "Installing the tools for tests",
    command: `npm install --no-save ${NPM_FLAGS}`,
    inputs: ["package-lock.json"],
    output: "node_modules/.frontdesk-tools",
  });
}

const BUILDS = [
  {
    label: "Building the server",
    command: "npm run --silent build:server",
    inputs: [...COMMON, "server", "docs"],
    output: "dist/server",
  },
  {
    label: "Building the dashboard",
    command: "npm run --silent build:dashboard",
    inputs: [...COMMON, "components", "dashboard"],
    output: "dist/dashboard",
  },
  {
    label: "Building the extension",
    command: "npm run --silent build:extension",
    inputs: EXTENSION,
    output: "dist/extension",
  },
];
if (isForTests) {
  BUILDS.push({
    label: "Building the extension for Firefox",
    command: "npm run --silent build:firefox",
    inputs: EXTENSION,
    output: "dist/extension/firefox",
  });
}

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) {
    if (!file.endsWith(".test.ts")) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** Quiet unless it fails. */
async function run(label, command) {
  console.log(`${label}…`);
  await promisify(exec)(command, { maxBuffer: Infinity }).catch(({ stdout, stderr }) => {
    console.error(`${stdout}${stderr}\n${label} failed: ${command}`);
    process.exit(1);
  });
}

const install = (names) => `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${names}`;

async function installBrowsersWithApt() {
  const needed = [
    !findSystemChromium() && "chromium",
    !process.env.FIREFOX_PATH && !existsSync("/usr/bin/firefox-esr") && "firefox-esr",
  ].filter(Boolean);
  const lacksShell = !process.env.CHROMIUM_PATH && !findHeadlessShell();
  if (needed.length === 0 && !lacksShell) return;

  await run("Installing browsers", `apt-get update -qq && ${install(needed.join(" "))}`);
  // The tests are only slower without it.
  if (lacksShell)
    await run(
      "Installing Chromium's headless shell",
      `${install("chromium-headless-shell")} || true`,
    );
}

/** The tests start their own. Debian would start one for the whole machine, now and at each boot. */
async function installDovecotWithApt() {
  if (existsSync("/usr/lib/dovecot/imap")) return;
  const policy = "/usr/sbin/policy-rc.d";
  const forbidStarting = `trap 'rm ${policy}' EXIT; trap exit INT TERM; printf '#!/bin/sh\\nexit 101\\n' > ${policy}; chmod +x ${policy}`;
  await run(
    "Installing Dovecot",
    [
      ...(existsSync(policy) ? [] : [forbidStarting]),
      "apt-get update -qq",
      install("--no-install-recommends dovecot-imapd"),
      "update-rc.d dovecot disable",
    ].join(" && "),
  );
}

// As `prepare`, it is run by a git install, a pack, `npm install` or one of the installs above.
const isPreparing = process.env.npm_lifecycle_event === "prepare";
if (isPreparing && process.env.FRONTDESK_IS_SETTING_UP) process.exit();
process.env.FRONTDESK_IS_SETTING_UP = "1";

const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
const programs = isForTests && canUseApt && installBrowsersWithApt().then(installDovecotWithApt);

// npm installs the packages before `prepare`, except when it packs a fresh clone.
const steps = isPreparing && existsSync("node_modules/vite") ? BUILDS : [...INSTALLS, ...BUILDS];

for (const { label, command, afterwards, inputs, output } of steps) {
  const stamp = join(output, ".frontdesk-inputs");
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) continue;
  await run(label, command);
  afterwards?.();
  mkdirSync(output, { recursive: true });
  writeFileSync(stamp, current);
}

await programs;
if (isForTests && !findChromium())
  await run("Installing Chromium", "npx playwright install chromium");
