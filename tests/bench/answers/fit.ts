import { askWhich } from "@/server/features/brain/ask-which";
import type { Evidence } from "@/server/features/brain/search/gather-evidence";
import { type Gate, judge, weigh, type Weights } from "@/server/features/brain/search/judge";
import { type Choice, fitChoices } from "./choice-model";
import type { Outcome } from "./score";

export interface Example {
  business: string;
  set: "documents" | "pages" | "scraps";
  evidence: Evidence;
  /** The passages found that belong to a right document or section. */
  rightIds: number[];
  unanswerable?: boolean;
}

const RANKING = ["cosine", "headingCosine", "keywords", "phrases", "titleCoverage"];

/** Each gate's clues, and the share of unanswerable questions that it is set to decline. */
const GATES: Record<Gate, { clues: string[]; declines: number }> = {
  manyDocuments: {
    clues: ["score", "share", "aboveMean", "titleCoverage"],
    declines: 0.89,
  },
  fewDocuments: {
    clues: ["closest", "cosineLead", "coverage", "unrivalled"],
    declines: 0.88,
  },
  manyByKeyword: { clues: ["coverage", "headingCoverage", "share"], declines: 0.85 },
  fewByKeyword: { clues: ["coverage", "headingCoverage"], declines: 0.8 },
};

/** How much a question counts when its answer is taken away to make an unanswerable one. */
const MADE_UP_WEIGHT = 0.1;
const UNANSWERABLE_WEIGHT = 2;
/** Keeps a threshold clear of the question that set it. */
const MARGIN = 0.05;

function withoutAnswer({ evidence, rightIds, ...rest }: Example): Example {
  const found = evidence.found.filter(({ id }) => !rightIds.includes(id));
  return { ...rest, evidence: { ...evidence, found }, rightIds: [] };
}

/** What the same question would have found with no model. */
export function withoutModel(example: Example): Example {
  const found = example.evidence.found
    .filter(({ signals }) => signals.keywords > 0)
    .map((each) => ({ ...each, signals: { ...each.signals, cosine: 0, headingCosine: 0 } }));
  return { ...example, evidence: { ...example.evidence, found, meanCosine: null } };
}

function fitGate(gate: Gate, examples: Example[], weights: Weights) {
  const toChoice = (example: Example, weight: number): Choice[] => {
    const verdict = judge(example.evidence, weights);
    if (!verdict) return [];
    const isRight = example.rightIds.includes(verdict.best.id);
    return [
      {
        weight,
        options: [
          { values: verdict.clues, isRight },
          { values: {}, isRight: !isRight },
        ],
      },
    ];
  };
  const choices = examples.flatMap((example) =>
    example.unanswerable
      ? toChoice(example, example.set === "scraps" ? 1 : UNANSWERABLE_WEIGHT)
      : [...toChoice(example, 1), ...toChoice(withoutAnswer(example), MADE_UP_WEIGHT)],
  );
  const fitted = fitChoices([...GATES[gate].clues, "bias"], choices);

  const confidences = examples
    .filter(({ unanswerable, set }) => unanswerable && set !== "scraps")
    .map(({ evidence }) => judge(evidence, weights)?.clues)
    .map((clues) => (clues ? weigh(fitted, clues) : (fitted.bias ?? 0)))
    .sort((a, b) => a - b);
  const cut = Math.ceil(GATES[gate].declines * confidences.length);
  const [lastDeclined = 0, firstAnswered = 0] = confidences.slice(cut - 1);
  const threshold = lastDeclined + Math.min(MARGIN, (firstAnswered - lastDeclined) / 2);
  return { ...fitted, bias: Number(((fitted.bias ?? 0) - threshold).toFixed(2)) };
}

export function fit(examples: Example[]): Weights {
  const ranking = fitChoices(
    RANKING,
    examples
      .filter(({ rightIds, set }) => rightIds.length > 0 && set !== "scraps")
      .map(({ evidence, rightIds }) => ({
        weight: 1,
        options: evidence.found.map(({ id, signals }) => ({
          values: signals,
          isRight: rightIds.includes(id),
        })),
      })),
  );
  const ranked = {
    ranking,
    manyDocuments: {},
    fewDocuments: {},
    manyByKeyword: {},
    fewByKeyword: {},
  };
  const many = examples.filter(({ set }) => set === "documents");
  const few = examples.filter(({ set }) => set !== "documents");
  return {
    ranking,
    manyDocuments: fitGate("manyDocuments", many, ranked),
    fewDocuments: fitGate("fewDocuments", few, ranked),
    manyByKeyword: fitGate("manyByKeyword", many.map(withoutModel), ranked),
    fewByKeyword: fitGate("fewByKeyword", few.map(withoutModel), ranked),
  };
}

export function outcomeOf(
  { evidence, rightIds, unanswerable }: Example,
  weights: Weights,
): Outcome {
  const verdict = judge(evidence, weights);
  if (!verdict) return { unanswerable, reply: "declined", isRight: false, isInBestFive: false };
  const bestFive = [...new Set(verdict.ranked.map(({ documentId }) => documentId))].slice(0, 5);
  return {
    unanswerable,
    reply: askWhich(verdict) ? "asked" : verdict.confidence > 0 ? "quoted" : "declined",
    isRight: rightIds.includes(verdict.best.id),
    isInBestFive: verdict.ranked.some(
      ({ id, documentId }) => rightIds.includes(id) && bestFive.includes(documentId),
    ),
  };
}
