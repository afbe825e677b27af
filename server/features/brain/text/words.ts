import { stemmer } from "stemmer";

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const WORD = new RegExp(`((?:(?=${LETTER})[${UNSPACED}])+)|(?:(?![${UNSPACED}])${LETTER})+`, "gu");

const STOP_WORDS = new Set(
  `a about also am an and any anything are as at be been being but by can could d did do does doing
  don for from get got had has have he her here him his how i if im in into is it its just know let
  like ll m may me might much must my need of on or our please re s shall she should so some
  something t tell than that the their them then there these they this those to u ur us ve want was we were
  what whats when where which who why will with would you your yours`.split(/\s+/),
);

/** Scripts that put no spaces between words are searched by overlapping pairs of characters. */
function pairsIn(run: string) {
  const characters = Array.from(run);
  if (characters.length === 1) return characters;
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}

/** In lower case, and without the accents that visitors leave out. */
export function wordsOf(text: string) {
  const folded = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
  return [...folded.matchAll(WORD)].flatMap(([word, run]) => (run ? pairsIn(run) : word));
}

export const isStopWord = (word: string) => STOP_WORDS.has(word);

export const termOf = (word: string) => (/^[a-z]{3,30}$/.test(word) ? stemmer(word) : word);

/** What keyword search compares: the stems of the words that carry meaning. */
export const termsOf = (text: string) =>
  wordsOf(text)
    .filter((word) => !isStopWord(word))
    .map(termOf);
