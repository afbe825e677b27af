// Whether to answer, and from what: a taught answer, or else the best statement of a record or a document.
import type { Considered, Read } from "./consider";
import type { Found } from "./search/gather-evidence";
import { isTaught } from "./search/prefer-taught";
import { rankStatements, type StatementWeights, type Weighed } from "./statements/weigh";
import { namesAllOf } from "./text/same-question";
import { asksNothing } from "./text/shape";

/** The statements' weights were fitted to brains of about this many passages. */
const ONE_PAGE = 12;
/** In a larger brain some statement always looks right, so the bar rises each time that it doubles. */
const BAR_RISE = { alone: 0.4, besideGate: 4 };
const HIGHEST_BAR_FOR_EVERY_WORD = 4;
/** Among many documents the passage's own gate may pass it too, helped a little by its best statement. */
const STATEMENTS_SAY = 0.1;
const GATE = 0.1;
/** How far behind a document's statement a record's may be, and still be about the same thing. */
const RECORDS_HEAD_START = 1.5;
/** Two scores this close are a toss-up. */
const TOSS_UP = 0.7;

export type Ranking = [Weighed<Read>, ...Weighed<Read>[]];
export type Choice = { taught: Found } | { ranked: Ranking } | { between: Weighed<Read>[] };

const rankingOf = ([best, ...others]: Weighed<Read>[]): Ranking | undefined =>
  best && [best, ...others];

/** When two sections each have every word of the question, neither is the safe guess. */
function rivalOf([best, ...others]: Ranking) {
  const isWhole = ({ signals, matched }: Weighed) => signals.allWords === 1 && matched.length > 0;
  const heading = ({ passage }: Weighed) => passage.context.at(-1);
  const withoutFigures = ({ plain }: Weighed) => plain.replace(/\d\S*/g, "");
  return others.find(
    (other) =>
      isWhole(best) &&
      best.score - other.score < TOSS_UP &&
      heading(best) &&
      heading(other) &&
      heading(other) !== heading(best) &&
      other.signals.words === best.signals.words &&
      other.plain !== best.plain &&
      withoutFigures(other) === withoutFigures(best),
  );
}

function fromDocuments({ verdict, question, evidence }: Considered, ranked: Weighed<Read>[]) {
  // Any statement would do as well as the next, so none is an answer.
  if (!verdict?.isFew && evidence.isOnlyOfTrade && asksNothing(question.text)) return undefined;
  const hasGate = !!verdict && !verdict.isFew && question.language === "en";
  const doublings = Math.log2(Math.max(1, evidence.passageCount / ONE_PAGE));
  const bar = doublings * (hasGate ? BAR_RISE.besideGate : BAR_RISE.alone);
  const [best] = ranked;
  const hasEveryWord = best?.signals.allWords === 1 && best.matched.length > 0;
  const clearsBar =
    best && best.score > (hasEveryWord ? Math.min(bar, HIGHEST_BAR_FOR_EVERY_WORD) : bar);

  const inBest = rankingOf(ranked.filter(({ passage }) => passage.found?.id === verdict?.best.id));
  const passesGate =
    hasGate && inBest && verdict.confidence + STATEMENTS_SAY * inBest[0].score > GATE;
  // The gate knows better which document it is, but a price list's passages all look alike to it.
  if (passesGate && !(clearsBar && best.isRow)) return inBest;
  return clearsBar ? rankingOf(ranked) : undefined;
}

/** "Do you deliver to Hereford?" yields to a page that answers "Do you deliver?" in its own words. */
function taughtFor({ verdict, evidence }: Considered, ranked: Weighed<Read>[]) {
  if (!verdict || !isTaught(verdict.best) || verdict.confidence <= 0) return undefined;
  const { documentTitle } = verdict.best;
  const isNarrower =
    namesAllOf(documentTitle, evidence.text) && !namesAllOf(evidence.text, documentTitle);
  const isInPage = ranked.some(({ score, signals }) => score > 0 && signals.allWords === 1);
  return isNarrower && isInPage ? undefined : verdict.best;
}

export function choose(considered: Considered, weights?: StatementWeights): Choice | undefined {
  const ranked = rankStatements(considered.examined, weights);
  const taught = taughtFor(considered, ranked);
  if (taught) return { taught };

  const records = rankingOf(ranked.filter(({ passage, score }) => !passage.found && score > 0));
  if (records && records[0].score + RECORDS_HEAD_START >= (ranked[0]?.score ?? 0))
    return { ranked: records };
  const documents = fromDocuments(
    considered,
    ranked.filter(({ passage }) => passage.found),
  );
  const rival = documents && rivalOf(documents);
  if (rival) return { between: [documents[0], rival] };
  const best = documents ?? records;
  return best && { ranked: best };
}
