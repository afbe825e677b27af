// Rewrites the answerer's weights, and scores each business with weights fitted without it:
// npx vite-node -c vitest.config.ts tests/bench/answers-fit.ts FOLDER [EVIDENCE_CACHE.json]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gatherEvidence } from "@/server/features/brain/search/gather-evidence";
import { coreOf } from "@/server/features/brain/text/question";
import type { Platform } from "@/server/platform/platform";
import { FITTED_PAGES, readBusinesses, scrapsOf } from "./answers/businesses";
import { type Example, fit, outcomeOf, withoutModel } from "./answers/fit";
import { figuresOf } from "./answers/score";
import { teach, withServer } from "./answers/teach";

const [folder = "", cacheFile] = process.argv.slice(2);
if (!folder) throw new Error("Give the folder of businesses to fit on. See docs/answers.md.");

const pages = readBusinesses(FITTED_PAGES);
const sets = { documents: readBusinesses(folder), pages, scraps: pages.flatMap(scrapsOf) };
const setNames = Object.keys(sets) as Example["set"][];

async function collect(platform: Platform) {
  const examples: Example[] = [];
  for (const set of setNames) {
    for (const { name, documents, questions } of sets[set]) {
      const { agentId, labels } = await teach(platform, documents);
      for (const { question, docs = [], section, unanswerable } of questions) {
        const evidence = await gatherEvidence(platform, agentId, coreOf(question));
        const right = evidence.found.filter(({ headings, documentId }) =>
          section ? headings.at(-1) === section : docs.includes(labels.get(documentId) ?? ""),
        );
        examples.push({
          business: name,
          set,
          evidence,
          unanswerable,
          rightIds: right.map(({ id }) => id),
        });
      }
    }
  }
  return examples;
}

const examples: Example[] =
  cacheFile && existsSync(cacheFile)
    ? JSON.parse(readFileSync(cacheFile, "utf8"))
    : await withServer(collect);
if (cacheFile) writeFileSync(cacheFile, JSON.stringify(examples));

const weights = fit(examples);
writeFileSync("server/features/brain/search/weights.json", `${JSON.stringify(weights, null, 2)}\n`);

const names = [...new Set(examples.map(({ business }) => business))];
const without = new Map(
  names.map((name) => [name, fit(examples.filter(({ business }) => business !== name))]),
);
const heldOut = (example: Example) => outcomeOf(example, without.get(example.business) ?? weights);

const table: Record<string, object> = {};
for (const set of setNames) {
  const own = examples.filter((example) => example.set === set);
  table[`${set}, fitted`] = figuresOf(own.map((example) => outcomeOf(example, weights)));
  table[`${set}, held out`] = figuresOf(own.map(heldOut));
  table[`${set}, held out, no model`] = figuresOf(own.map(withoutModel).map(heldOut));
}
console.table(table);
