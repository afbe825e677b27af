import { coreOf } from "./question";
import { termsOf, wordsOf } from "./words";

/** Between the vectors of two questions, from the built-in embedding model. */
const SAME_COSINE = 0.8;

/** Words that change the answer, though they hardly move a vector. */
const PARTICULARS = [
  /\d/,
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|today|tomorrow|weekend|weekday)/,
  /^(?:january|february|march|april|june|july|august|september|october|november|december)$/,
  /^(?:when|where|why|who|price)$/,
];

/** Equal for two questions that differ only in case, punctuation and courtesy. */
export const wordingOf = (question: string) => wordsOf(coreOf(question)).join(" ");

/** "Open on Sunday?" and "Open on Monday?": each names a particular, and not the same one. */
export function differInParticulars(first: string, second: string) {
  return PARTICULARS.some((kind) => {
    const [ours, theirs] = [first, second].map((question) => {
      const named = wordsOf(question).filter((word) => kind.test(word));
      return [...new Set(named.map((word) => word.replace(/s$/, "")))].sort().join();
    });
    return ours && theirs && ours !== theirs;
  });
}

/** Whether one answer would do for both. `cosine` is 0 when there is none to trust. */
export function isSameQuestion(first: string, second: string, cosine: number) {
  const [ours, theirs] = [first, second].map((each) =>
    [...new Set(termsOf(coreOf(each)))].sort().join(),
  );
  if (!ours && !theirs && wordingOf(first) === wordingOf(second)) return true;
  const isAlike = cosine >= SAME_COSINE || (!!ours && ours === theirs);
  return isAlike && !differInParticulars(first, second);
}
