import { differInParticulars, isSameQuestion } from "../text/same-question";
import type { Evidence, Found } from "./gather-evidence";
import { judge, type Verdict } from "./judge";

/** A taught question this near to the visitor's is on the same subject. */
const RELATED = 0.6;
/** How far behind the best passage a related taught answer may score, and still be chosen. */
const HEAD_START = 3;

export const isTaught = ({ kind }: Found) => kind === "taught";

/** As `judge`, except that what the owner taught outranks the documents. Its title is its question. */
export function judgeWithTaught(evidence: Evidence, question: string): Verdict | undefined {
  const verdict = judge(evidence);
  if (!verdict?.ranked.some(isTaught)) return verdict;

  const hasMeaning = evidence.meanCosine !== null;
  const nearness = ({ signals }: Found) =>
    hasMeaning ? signals.headingCosine : signals.titleCoverage;
  const fitting = verdict.ranked
    .filter((each) => isTaught(each) && !differInParticulars(question, each.documentTitle))
    .sort((a, b) => nearness(b) - nearness(a));
  const best =
    fitting.find((each) =>
      isSameQuestion(question, each.documentTitle, hasMeaning ? nearness(each) : 0),
    ) ??
    fitting.find(
      (each) => nearness(each) >= RELATED && each.score + HEAD_START >= verdict.best.score,
    ) ??
    // The gate alone won't do: it was fitted to pages, and a short question passes it on one shared word.
    fitting.find(
      (each) => each === verdict.best && verdict.confidence > 0 && each.signals.coverage === 1,
    );
  if (best) {
    const ranked = [best, ...verdict.ranked.filter((each) => each !== best)];
    return { ...verdict, best, ranked, rivals: [], confidence: Infinity };
  }

  // An answer to some other question must not cost a document its lead.
  const ofDocuments = judge({
    ...evidence,
    found: evidence.found.filter((each) => !isTaught(each)),
  });
  return { ...(ofDocuments ?? { ...verdict, rivals: [], confidence: 0 }), ranked: verdict.ranked };
}
