import { DEFAULT_DOCUMENT_TITLE } from "@/shared/contracts/brain";
import { type Evidence, type Found, sum } from "./gather-evidence";
import fitted from "./weights.json";

/** Fitted by tests/bench/answers-fit.ts. A gate says "answer" when its sum is above 0. */
export type Weights = Record<"ranking" | Gate, Record<string, number>>;
export type Gate = `${"many" | "few"}${"Documents" | "ByKeyword"}`;

/** Below this, a lead over other documents says nothing, and sections compete instead. */
const MANY_DOCUMENTS = 5;
/** About what unrelated texts have. */
const BACKGROUND_COSINE = 0.1;
const SAME_TEXT_OVERLAP = 0.6;

export interface Ranked extends Found {
  score: number;
}

export const weigh = (weights: Record<string, number>, values: Record<string, number>) =>
  sum(Object.entries(weights).map(([name, weight]) => weight * (values[name] ?? 0)));

function saysTheSame(a: Set<string>, { terms }: Found) {
  const b = new Set(terms);
  const shared = [...b].filter((term) => a.has(term)).length;
  // Two price lists can differ in nothing but a figure.
  const hasOtherFigures = [...b].some((term) => /\d/.test(term) && !a.has(term));
  return !hasOtherFigures && shared > SAME_TEXT_OVERLAP * (a.size + b.size - shared);
}

/** The passages that would give another answer. A copy of the best one is no rival to it. */
function rivalsOf(best: Ranked, ranked: Ranked[], isFew: boolean) {
  const placeOf = ({ documentId, headings, position }: Found) =>
    isFew ? `${documentId} ${headings.join() || position}` : documentId;
  const isTitled = !isFew && best.documentTitle !== DEFAULT_DOCUMENT_TITLE;
  const terms = new Set(best.terms);
  const copies = ranked.filter(
    (other) =>
      (isTitled && other.documentTitle === best.documentTitle) || saysTheSame(terms, other),
  );
  const agreeing = new Set([best, ...copies].map(placeOf));
  return ranked.filter((other) => !agreeing.has(placeOf(other)));
}

/** Ranks the passages, and weighs whether the best one is good enough to quote. */
export function judge({ found, documentCount, meanCosine }: Evidence, weights: Weights = fitted) {
  const ranked = found
    .map((passage): Ranked => ({ ...passage, score: weigh(weights.ranking, passage.signals) }))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  if (!best) return undefined;

  const isFew = documentCount < MANY_DOCUMENTS;
  const rivals = rivalsOf(best, ranked, isFew);
  const oddsOf = (some: Ranked[]) => sum(some.map(({ score }) => Math.exp(score - best.score)));
  const rivalCosine = Math.max(BACKGROUND_COSINE, ...rivals.map(({ signals }) => signals.cosine));

  const clues = {
    ...best.signals,
    bias: 1,
    score: best.score / 10,
    share: 1 - oddsOf(rivals) / oddsOf(ranked),
    cosineLead: best.signals.cosine - rivalCosine,
    closest: Math.max(best.signals.cosine, best.signals.headingCosine),
    /** A question about the business in general is near to every passage. */
    aboveMean: best.signals.cosine - (meanCosine ?? 0),
    unrivalled: 1 / (1 + rivals.length),
  };
  const hasMeaning = meanCosine !== null && best.cosine !== null;
  const gate: Gate = `${isFew ? "few" : "many"}${hasMeaning ? "Documents" : "ByKeyword"}`;
  return { isFew, ranked, best, rivals, clues, confidence: weigh(weights[gate], clues) };
}

export type Verdict = NonNullable<ReturnType<typeof judge>>;
