// Scores the built-in answerer: npx vite-node -c vitest.config.ts tests/bench/answers.ts FOLDER [REPLIES.json]
import { writeFileSync } from "node:fs";
import { readBusinesses, UNTOUCHED_PAGES } from "./answers/businesses";
import { examine, figuresOf } from "./answers/score";
import { withServer } from "./answers/teach";

const [folder = UNTOUCHED_PAGES, repliesFile] = process.argv.slice(2);

const outcomes = await withServer(async (platform) => {
  const all = [];
  for (const business of readBusinesses(folder)) {
    const own = await examine(platform, business);
    console.log(business.name, JSON.stringify(figuresOf(own)));
    all.push(...own);
  }
  return all;
});
console.log("all", JSON.stringify(figuresOf(outcomes)));
if (repliesFile) writeFileSync(repliesFile, JSON.stringify(outcomes, null, 2));
