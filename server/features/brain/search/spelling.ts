import { carriesMeaning, termOf } from "@/server/features/language/words";
import type { KeywordIndex } from "./keyword-index";

/** Each one costs a pass over the brain's words. */
const MAX_CORRECTIONS = 5;

/** Whether this many slips (a letter added, lost, changed, or two swapped) turn one into the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  if (a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1));
  const after = (inA: number, inB: number) => isWithin(slips - 1, a.slice(inA), b.slice(inB));
  return (
    after(1, 1) || after(1, 0) || after(0, 1) || (a[0] === b[1] && a[1] === b[0] && after(2, 2))
  );
}

function nearestTo(typed: string, index: KeywordIndex) {
  const alike = index.wordsStartingWith(typed.charAt(0));
  // A letter is more often lost than added. No tie is left to the order in which pages were read.
  const byLikelihood = (a: string, b: string) =>
    index.frequency(termOf(b)) - index.frequency(termOf(a)) ||
    b.length - a.length ||
    a.localeCompare(b, "en");
  for (const slips of typed.length >= 8 ? [1, 2] : [1]) {
    const [likeliest] = alike.filter((word) => isWithin(slips, typed, word)).sort(byLikelihood);
    if (likeliest) return likeliest;
  }
  return undefined;
}

/** Respells words that neither the brain nor the language has, as the brain's nearest word. */
export function correctTypos(question: string, index: KeywordIndex, commonTerms?: Set<string>) {
  // With no word list, a short word is more often another word than a slip.
  const shortest = commonTerms ? 4 : 6;
  let tried = 0;
  return question.replace(/\p{L}+/gu, (typed) => {
    const word = typed.toLowerCase();
    const term = termOf(word);
    const isSuspect = word.length >= shortest && /^[a-z]{1,30}$/.test(word) && carriesMeaning(word);
    if (!isSuspect || index.frequency(term) > 0 || commonTerms?.has(term)) return typed;
    return (tried++ < MAX_CORRECTIONS && nearestTo(word, index)) || typed;
  });
}
