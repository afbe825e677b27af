import { parseLightMarkdown } from "@/shared/light-markdown";
import { amountsIn, isSameAmount } from "./amounts";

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

/** Whether each amount of money and each web address in the text is also in the evidence. */
export function isFounded(text: string, evidence: string[]) {
  const amounts = evidence.flatMap(amountsIn);
  const links = evidence.flatMap(linksIn);
  return (
    amountsIn(text).every((amount) => amounts.some((known) => isSameAmount(amount, known))) &&
    linksIn(text).every((link) => links.includes(link))
  );
}
