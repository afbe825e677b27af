// Rewrites the answerer's weights, and scores each business with weights fitted without it:
// npx vite-node -c vitest.config.ts tests/bench/answers-fit.ts FOLDER VENUES.jsonl LANGUAGES.jsonl
import { writeFileSync } from "node:fs";
import { choose } from "@/server/features/brain/choose";
import { judge } from "@/server/features/brain/search/judge";
import { FITTED_PAGES, readBusinesses, readPages, scrapsOf } from "./answers/businesses";
import { collectExamples, type Example, withoutModel } from "./answers/examples";
import { fitPassages } from "./answers/fit-passages";
import { fitStatements } from "./answers/fit-statements";
import { figuresOf, type Outcome } from "./answers/score";
import { withServer } from "./answers/teach";

const FOLDS = 4;

const [folder, venues, languages] = process.argv.slice(2);
if (!languages) throw new Error("Give the three sets of questions. See docs/reference/brain.md.");

const pages = readBusinesses(FITTED_PAGES);
const sets = {
  documents: readBusinesses(folder),
  pages,
  scraps: pages.flatMap(scrapsOf),
  venues: readPages(venues),
  languages: readPages(languages),
};
const setNames = Object.keys(sets) as Example["set"][];

const examples = await withServer(async (platform) => {
  const all: Example[] = [];
  for (const set of setNames)
    for (const business of sets[set]) all.push(...(await collectExamples(platform, set, business)));
  return all;
});

const fit = (some: Example[]) => ({ search: fitPassages(some), statements: fitStatements(some) });

function outcomeOf(example: Example, weights: ReturnType<typeof fit>): Outcome {
  const { evidence, rightIds, unanswerable, examined } = example;
  const verdict = judge(evidence, weights.search);
  const choice = choose({ ...example, verdict, passages: [] }, weights.statements);
  const best = choice && "ranked" in choice ? choice.ranked[0] : undefined;
  const bestFive = [...new Set(verdict?.ranked.map(({ documentId }) => documentId))].slice(0, 5);
  return {
    unanswerable,
    reply: best ? "quoted" : choice ? "asked" : "declined",
    isRight: examined.some(({ text, isRight }) => isRight && text === best?.text),
    isInBestFive: evidence.found.some(
      ({ id, documentId }) => rightIds.includes(id) && bestFive.includes(documentId),
    ),
  };
}

const weights = fit(examples);
for (const [step, own] of Object.entries(weights))
  writeFileSync(`server/features/brain/${step}/weights.json`, `${JSON.stringify(own, null, 2)}\n`);

const names = [...new Set(examples.map(({ business }) => business))];
const foldOf = ({ business }: Example) => names.indexOf(business) % FOLDS;
const without = Array.from({ length: FOLDS }, (_, fold) =>
  fit(examples.filter((example) => foldOf(example) !== fold)),
);
const heldOut = (example: Example) => outcomeOf(example, without[foldOf(example)]);

const table: Record<string, object> = {};
for (const set of setNames) {
  const own = examples.filter((example) => example.set === set);
  table[`${set}, fitted`] = figuresOf(own.map((example) => outcomeOf(example, weights)));
  table[`${set}, held out`] = figuresOf(own.map(heldOut));
  table[`${set}, held out, no model`] = figuresOf(own.map(withoutModel).map(heldOut));
}
console.table(table);
