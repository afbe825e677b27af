import { parseLightMarkdown } from "@/shared/light-markdown";
import { type Amount, amountsIn, isSameAmount } from "./amounts";
import { barePricesIn, possiblePricesIn } from "./bare-prices";

const CITATION = / ?\[(\d{1,2}(?:, ?\d{1,2})*)\](?!\()/g;
/** A full stop ends a sentence only once a space follows it: "£12." may yet become "£12.50". */
const UP_TO_LAST_SENTENCE_END = /^.*(?:[.!?।؟](?:\[[\d, ]+\])*\s|[。！？\n])/su;

export const wholeSentencesOf = (text: string) => UP_TO_LAST_SENTENCE_END.exec(text)?.[0] ?? "";

export const withoutCitations = (text: string) => text.replace(CITATION, "").trim();

export const citationsIn = (text: string) => [
  ...new Set([...text.matchAll(CITATION)].flatMap(([, list = ""]) => list.split(",").map(Number))),
];

const linksIn = (text: string) =>
  parseLightMarkdown(text)
    .flatMap(({ lines }) => lines.flat())
    .flatMap(({ href }) => (href?.startsWith("http") ? href.replace(/\/$/, "") : []));

const areAmong = (amounts: Amount[], known: Amount[]) =>
  amounts.every((amount) => known.some((each) => isSameAmount(amount, each)));

/** Whether each amount of money and each web address in the text is also in the evidence. */
export function isFounded(text: string, evidence: string[]) {
  const amounts = evidence.flatMap(amountsIn);
  const links = evidence.flatMap(linksIn);
  return (
    areAmong(amountsIn(text), amounts) &&
    areAmong(barePricesIn(text), [...amounts, ...evidence.flatMap(possiblePricesIn)]) &&
    linksIn(text).every((link) => links.includes(link))
  );
}
