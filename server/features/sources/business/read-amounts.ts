// Prices and lengths, as pages write them.
import { parseMoney, toDecimal } from "@/shared/money/money";

const SIGNS: Record<string, string> = {
  "£": "GBP",
  "€": "EUR",
  "₹": "INR",
  euro: "EUR",
  euros: "EUR",
  Euro: "EUR",
  Rs: "INR",
  "Rs.": "INR",
  US$: "USD",
  A$: "AUD",
  AU$: "AUD",
  C$: "CAD",
  CA$: "CAD",
  NZ$: "NZD",
};
const DOLLARS: Record<string, string> = { au: "AUD", ca: "CAD", nz: "NZD", sg: "SGD", mx: "MXN" };

/** A bare dollar sign is the site's own country's: by its address, or else by its `en-AU`. */
export const dollarOf = (hostname: string, locale = "") =>
  DOLLARS[hostname.split(".").at(-1) ?? ""] ?? DOLLARS[locale.toLowerCase().split("-")[1] ?? ""];

export const isDollar = (currency: string) => ["USD", ...Object.values(DOLLARS)].includes(currency);

const SIGN = String.raw`(?:US|AU?|CA?|NZ)?\$|[£€₹]|\b(?:Rs\.?|USD|EUR|GBP|INR|AED|AUD|CAD|CHF)`;
const FIGURE = String.raw`\d+(?:[.,]\d+)*`;
const PRICE = new RegExp(
  String.raw`(${SIGN}) ?(${FIGURE})(\+| ?(?:[-–]|to) ?(?:${SIGN}) ?${FIGURE}|[-–]${FIGURE}(?! ?(?:min|h)))?(?![\d\p{L}%])|(?<![\d\p{L}.,])(${FIGURE}) ?(${SIGN}|euros?|Euro)(?! ?\d|\p{L})`,
  "gu",
);
const SAYS_FROM = /\b(?:from|(?:starting|starts?) at|ab|desde|partir de):? ?$/i;

/** A bare dollar's `currency` is "$", until the page is known. */
export function findPrices(text: string) {
  return [...text.matchAll(PRICE)].flatMap(
    ({ 0: all, 1: before, 2: figure, 3: upTo, 4: leading, 5: after, index: start }) => {
      const sign = before ?? after ?? "";
      const currency = SIGNS[sign] ?? sign;
      // Beside a currency, three digits after a mark are thousands.
      const digits = (figure ?? leading ?? "").replace(/[.,](?=\d{3}\b)/g, "");
      const money = parseMoney(digits, currency === "$" ? "USD" : currency);
      if (!money || money.minor === 0) return [];
      const isFrom = !!upTo || SAYS_FROM.test(text.slice(0, start));
      return { price: toDecimal(money), currency, isFrom, start, end: start + all.length };
    },
  );
}
export type Price = ReturnType<typeof findPrices>[number];

const WORDS: Record<string, number> = {
  "half an": 0.5,
  half: 0.5,
  an: 1,
  one: 1,
  media: 0.5,
  una: 1,
  dos: 2,
  two: 2,
  three: 3,
  four: 4,
};
const MINUTES = String.raw`min(?:ute[ns]?|utos|s)?\b\.?`;
const LENGTH = new RegExp(
  String.raw`(?<![\d.,\p{Sc}\p{L}])(?:(\d(?:[.,]\d)?|${Object.keys(WORDS).join("|")})[ -]?(?:h(?:ours?|rs?|oras?|eures?)?|std)(?!\p{L})\.?(?:,? ?(?:and )?(\d\d)(?![\d.,]| ?\p{Sc})(?: ?${MINUTES})?)?|(\d{1,3})[ -]?${MINUTES})`,
  "iu",
);
/** "£40 an hour" is a rate, and "10 minutes early" a rule. */
const IS_NO_LENGTH = new RegExp(
  String.raw`(?<=\d ?\p{Sc}? )an hour\b|${LENGTH.source}['’]? (?:early|late|before|prior|notice|ahead|in advance|antes|tarde)\b`,
  "giu",
);

const inFigures = (text: string) =>
  text
    .replace(/(?<=(?:^|[( ])\d{1,2}[05])['’′](?=$|[). ])/g, " min")
    .replace(/\b(?:(?:an|one) hour and a half|(?:una )?hora y media)\b/gi, "90 min")
    .replace(/(?<=\d) ?½/g, ".5");

export function findLength(text: string) {
  const [, hours = "", more = 0, minutes] =
    LENGTH.exec(inFigures(text).replace(IS_NO_LENGTH, "")) ?? [];
  const inHours = WORDS[hours.toLowerCase()] ?? Number(hours.replace(",", "."));
  return Number(minutes ?? inHours * 60 + Number(more)) || undefined;
}

/** With the words that lead up to it: "allow about 2 hours". */
const LENGTH_IN_WORDS = new RegExp(
  String.raw`(?:\b(?:allow|lasts?|takes?|duration|length|time|about|around|approx(?:imately)?|dura(?:ción)?|aprox(?:imada)?)[.:]? )*${LENGTH.source}`,
  "iu",
);

export const withoutLength = (text: string) => inFigures(text).replace(LENGTH_IN_WORDS, "");
