// Capture's quality and speed beside Defuddle's, on labelled pages. docs/reference/capture.md has the method.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { extractorScript, launchOfflineBrowser, showPage } from "./capture/browser.js";
import { meanScores, scoreCapture } from "./capture/score.js";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: npm run build:server && node tests/bench/capture.js DATA_FOLDER");
  process.exit(2);
}

const { default: parsePage } = await import("../../dist/server/parse-page.worker.js");
const defuddleScript = readFileSync(
  createRequire(import.meta.url).resolve("defuddle/full"),
  "utf8",
);

const CONTENDERS = {
  ours: {
    script: await extractorScript(),
    call: "extractors.capturePage(document, new URL(location.href)).textContent",
  },
  Defuddle: {
    script: defuddleScript,
    call: "new Defuddle(document, { markdown: true }).parse().content",
  },
};

/** One cold run on a fresh page, as when the owner clicks. A refusal scores as an empty capture. */
async function runInBrowser(browser, { url, html }, { script, call }) {
  const page = await showPage(browser, url, html);
  await page.evaluate(`${script};void document.body.offsetHeight`);
  const result = await page.evaluate(`(() => {
    const start = performance.now();
    let markdown = "";
    try { markdown = ${call}; } catch {}
    return { markdown, ms: performance.now() - start };
  })()`);
  await page.close();
  return result;
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const scores = { "ours, on the server": [], "ours, in Chromium": [], "Defuddle, in Chromium": [] };
const times = { ours: [], Defuddle: [] };
const browser = await launchOfflineBrowser();
for (const line of readFileSync(join(folder, "truth.jsonl"), "utf8").trim().split("\n")) {
  const truth = JSON.parse(line);
  const html = gunzipSync(readFileSync(join(folder, `${truth.id}.html.gz`))).toString();
  const source = { url: truth.url, html };
  scores["ours, on the server"].push(
    scoreCapture(parsePage(source).page?.textContent ?? "", truth),
  );
  for (const [name, contender] of Object.entries(CONTENDERS)) {
    const { markdown, ms } = await runInBrowser(browser, source, contender);
    scores[`${name}, in Chromium`].push(scoreCapture(markdown, truth));
    times[name].push(ms);
  }
}
await browser.close();

console.table(
  Object.fromEntries(Object.entries(scores).map(([name, all]) => [name, meanScores(all)])),
);
const [ours, theirs] = [median(times.ours), median(times.Defuddle)];
console.log(
  `Median: ${ours.toFixed(0)} ms, Defuddle ${theirs.toFixed(0)} ms, ratio ${(ours / theirs).toFixed(2)}`,
);
process.exitCode = ours <= theirs ? 0 : 1;
