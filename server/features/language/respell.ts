// Mends slips of the finger in a few words that are expected.
import { remembering } from "./remember";
import { fold, plainWordsOf } from "./words";

/** Among shorter words, one slip too often makes another word. */
const SHORTEST = 6;

/** A letter left out, doubled or swapped. A wrong one is no slip: "message" is not "massage". */
function slipsOf(word: string) {
  return Array.from(word.slice(1), (letter, at) => {
    const [before, after] = [word.slice(0, at + 1), word.slice(at + 2)];
    return [
      before + after,
      before + letter + letter + after,
      before + after.slice(0, 1) + letter + after.slice(1),
    ];
  }).flat();
}

/** What each slip stands for, in phrases that are given a line each. */
const mendsFor = remembering((lines) => {
  const phrases = lines.split("\n");
  const mended = new Map<string, string>();
  const lists = phrases.map(plainWordsOf);
  for (const words of lists)
    for (const [at, word] of words.entries()) {
      if (word.length >= SHORTEST) for (const slip of slipsOf(word)) mended.set(slip, word);
      const next = words[at + 1];
      if (next) mended.set(word + next, `${word} ${next}`);
    }
  for (const word of lists.flat()) mended.delete(word);
  return mended;
}, 50);

/** `text`, with the words of `phrases` spelt as they are there, also where two were run together. */
export function respell(text: string, phrases: string[]) {
  const mended = mendsFor(phrases.join("\n"));
  return text.replace(/[\p{L}\p{M}]+/gu, (typed) => mended.get(fold(typed)) ?? typed);
}
