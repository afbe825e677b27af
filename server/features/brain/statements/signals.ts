// What is known of how well each statement answers a question.
import { hasTerm, type Token, tokensOf } from "@/server/features/language/telling";
import { DISCOUNT, PRICE } from "@/server/features/language/words";
import { sum } from "../search/gather-evidence";
import { isCommon } from "../search/keyword-index";
import { asksIfOffered, statesAPrice } from "../text/shape";
import { misfitTest } from "./misfits";
import type { Question, Quotable, Reading } from "./read-passage";

const FILLER_WEIGHT = 0.2;
const GRAM_LENGTH = 4;

function gramsOf(tokens: Token[]) {
  const grams = new Set<string>();
  for (const { term, role } of tokens) {
    if (role === "grammar") continue;
    const padded = ` ${term} `;
    for (let at = 0; at === 0 || at + GRAM_LENGTH <= padded.length; at++)
      grams.add(padded.slice(at, at + GRAM_LENGTH));
  }
  return grams;
}

/** Weighs each item by how few statements have it, and gives the share of that weight in any test. */
function shares<Item>(items: Item[], counts: number[], total: number, scales?: number[]) {
  const weights = counts.map(
    (count, at) => (scales?.[at] ?? 1) * Math.log(1 + (total - count + 1) / (count + 1)),
  );
  const whole = sum(weights) || 1;
  return (has: (item: Item) => boolean) =>
    sum(items.map((item, at) => (has(item) ? (weights[at] ?? 0) : 0))) / whole;
}

const meaningfulTerms = (tokens: Token[]) =>
  tokens.flatMap(({ term, role }) => (role === "grammar" ? [] : term));

/** Compares the question's words with each statement's. It needs no model. */
export function compareWords<Passage extends Quotable>(
  question: Question,
  readings: Reading<Passage>[],
) {
  const { language } = question;
  const tokens = tokensOf(question.text, language);
  const isForPrice = tokens.some(({ term }) => term === PRICE);
  const asked = [...new Map(tokens.map((token) => [token.term, token])).values()].filter(
    ({ role, term }) => role !== "grammar" && term !== PRICE,
  );
  const askedGrams = [...gramsOf(asked)];
  const telling = asked.filter(({ role }) => role === "telling");

  const compared = readings.map((reading) => {
    const [own = [], above = []] = [reading.own, reading.above].map((some) =>
      asked.filter(({ term }) => hasTerm(meaningfulTerms(some), term, language)),
    );
    const grams = gramsOf([...reading.own, ...reading.above]);
    return { reading, own, above, either: [...own, ...above], grams };
  });
  type Compared = (typeof compared)[number];
  const countOf = (has: (each: Compared) => boolean) => compared.filter(has).length;
  const byWords = shares(
    asked,
    asked.map((token) => countOf(({ either }) => either.includes(token))),
    compared.length,
    asked.map(({ role }) => (role === "filler" ? FILLER_WEIGHT : 1)),
  );
  const byGrams = shares(
    askedGrams,
    askedGrams.map((gram) => countOf(({ grams }) => grams.has(gram))),
    compared.length,
  );
  const unknown = byWords((token) => countOf(({ either }) => either.includes(token)) === 0);

  // At a baker's, having "cake" in common says little.
  const isEverywhere = (token: Token) =>
    isCommon(
      countOf(({ either }) => either.includes(token)),
      compared.length,
    );
  const isForOffer =
    !!asksIfOffered(question.text) || hasTerm(meaningfulTerms(telling), DISCOUNT, language);
  const isMisfit = misfitTest(question, readings);

  return compared.map(({ reading, own, above, either, grams }) => {
    const hasPrice = statesAPrice(reading.plain);
    const matched = telling.filter((token) => either.includes(token));
    return {
      ...reading,
      isForPrice,
      matched: matched.map(({ term }) => term),
      /** Whether its heading has a telling word of the question that it lacks itself. */
      needsHeading: telling.some((token) => above.includes(token) && !own.includes(token)),
      isMatchedItself: telling.some((token) => own.includes(token)),
      isLookalike: isMisfit(reading, matched.length),
      /** Then only what is very near in meaning may answer. */
      needsNearness:
        matched.length === 0
          ? isForOffer || (asked.length === 0 && !isForPrice)
          : matched.length < telling.length && matched.every(isEverywhere),
      signals: {
        bias: 1,
        words:
          asked.length > 0
            ? byWords((token) => either.includes(token))
            : Number(isForPrice && hasPrice),
        anyWord: Number(matched.length > 0),
        manyWords: Math.log(1 + matched.length),
        allWords: Number(matched.length === telling.length && (telling.length > 0 || isForPrice)),
        letters: byGrams((gram) => grams.has(gram)),
        unknown,
        hasPrice: Number(isForPrice && hasPrice),
        lacksPrice: Number(isForPrice && !hasPrice),
      },
    };
  });
}
