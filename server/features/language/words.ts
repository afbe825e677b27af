import { stemmer } from "stemmer";
import { remembering } from "./remember";

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const WORD = new RegExp(`((?:(?=${LETTER})[${UNSPACED}])+)|(?:(?![${UNSPACED}])${LETTER})+`, "gu");

const STOP_WORDS = new Set(
  `a about also am an and any anything are as at be been being but by can could d did do does doing
  don for from get got had has have he her here him his how i if im in into is it its just know let
  like ll m may me might much must my need of on or our please re s shall she should so some
  something t tell than that the their them then there these they this those to u ur us ve want was
  we were what whats when where which who why will with would you your yours
  的 了 吗 嗎 呢 是 有 在 我 你 您 们 們 我们 我們 你们 你們 什么 什麼 怎么 怎麼 请问 請問 可以 能 多少 哪里 哪裡 何`.split(
    /\s+/,
  ),
);
/** Particles and verb endings. */
const JAPANESE_GRAMMAR = /^\p{sc=Hiragana}{1,2}$/u;

/** A pattern, from phrases that are written with " | " between them. */
export const anyOf = (phrases: string) => `(?:${phrases.trim().replace(/\s+\|\s+/g, "|")})`;

/** The term of an amount of money, and of each way to ask for one. */
export const PRICE = "price";
const PRICE_WORDS = `how much(?! (?:notice|time|room|space|weight)) | costs? | pric(?:es|ing) | (?:you|u) charge
  | cuanto (?:cuestan?|valen?|sale|es|cobra\\p{L}*) | cuestan? | precios? | tarifas?
  | combien(?! d[e']) | coutent | coute | prix | tarifs?
  | wie ?viel koste[tn] | wie teuer | koste[tn] | preise?
  | quanto (?:custam?|e|fica) | custam? | precos?
  | कीमत | दाम | शुल्क | फीस | कितने (?:का|की) | بكم | (?:ال)?(?:سعر|اسعار|تكلفه|ثمن)`;
const ABOUT_PRICE = new RegExp(
  String.raw`\p{Sc}|(?<!${LETTER})${anyOf(PRICE_WORDS)}(?!${LETTER})`,
  "gu",
);

const dictionary = new Intl.Segmenter("und", { granularity: "word" });

function pairsIn(word: string) {
  const characters = Array.from(word);
  if (characters.length <= 2) return word;
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}

/** A compound, or a Korean word with its particle, also has to match its parts. */
const splitUnspaced = (run: string) =>
  [...dictionary.segment(run)].flatMap(({ segment }) =>
    /^[\p{sc=Han}\p{sc=Hangul}]+$/u.test(segment) ? pairsIn(segment) : segment,
  );

/** Latin accents, Arabic vowel signs and the Hindi nukta. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u064b-\u0655\u093c]|\u0640|\p{Variation_Selector}/gu;
/** Arabic and Hindi digits. In Unicode, each set ends in its value. */
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f]/g;
const digitOf = (digit: string) => (digit.charCodeAt(0) - (digit >= "०" ? 6 : 0)) % 16;

/** In lower case, and without the marks that visitors leave out. */
export const fold = remembering((text) =>
  text
    .normalize("NFKD")
    .replace(OPTIONAL_MARKS, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(OTHER_DIGITS, (digit) => String(digitOf(digit)))
    .replace(/[’‘`´]/g, "'")
    .replaceAll("ß", "ss")
    .replaceAll("ة", "ه")
    .replaceAll("ى", "ي")
    .replaceAll("ँ", "ं"),
);

/** As they were typed, but folded. */
export const plainWordsOf = remembering((text): readonly string[] =>
  [...fold(text).matchAll(WORD)].flatMap(([word, run]) => (run ? splitUnspaced(run) : word)),
);

export const DISCOUNT = "discount";
/** In "10% off" and "£5 off", that word is a discount. */
const MONEY_OFF = /(?<=% ?|per ?cent |\p{Sc}[\d.,]{1,9} )off\b/gu;

export const wordsOf = remembering((text) =>
  plainWordsOf(fold(text).replace(MONEY_OFF, DISCOUNT).replace(ABOUT_PRICE, ` ${PRICE} `)),
);

/** A list that is written with spaces between its words. */
export const wordSet = (list: string) => new Set(plainWordsOf(list));

export const carriesMeaning = (word: string) =>
  !STOP_WORDS.has(word) && !JAPANESE_GRAMMAR.test(word);

export const termOf = remembering((word) => (/^[a-z]{3,30}$/.test(word) ? stemmer(word) : word));

/** What keyword search compares: the stems of the words that carry meaning. */
export const termsOf = (text: string) => wordsOf(text).filter(carriesMeaning).map(termOf);
