/** The ways to write one currency. A sign that several share, such as $, stands for each of them. */
const CURRENCIES: Record<string, string> = {
  $: "dollars?|bucks|d[oó]lar(?:es)?|pesos?|reais",
  "£": "pounds?|quid|libras?",
  "€": "euros?",
  "₹": String.raw`rupees?|rs\.?|रुपये`,
  "¥": "yen|yuan|rmb|円|元",
  "₩": "won|원",
  "¢": "cents?|pence",
  CHF: "francs?",
  kr: String.raw`kr\.?|kron(?:a|e|or|er)`,
  zł: "zł|z[lł]otys?",
  "₽": String.raw`r[o]?ubles?|руб\p{L}*`,
  AED: "dirhams?",
};
const NAMES = Object.entries(CURRENCIES).map(
  ([sign, names]) => [sign, new RegExp(`^(?:${names})$`, "iu")] as const,
);
const CODES = new Set([...Intl.supportedValuesOf("currency"), "USDC", "USDT"]);

const LATIN = String.raw`\p{sc=Latin}`;
const NAME = `(?<!${LATIN})(?:${[...Object.values(CURRENCIES), ...CODES].join("|")})(?!${LATIN})`;
const CURRENCY = String.raw`\p{Sc}|${NAME}`;
const SCALE = String.raw`(?:k|m|bn| ?(?:thousand|million|billion|lakh|crore))(?!${LATIN})|[千万萬]`;
export const FIGURE = String.raw`\p{Nd}+(?:[.,'’]\p{Nd}+| \p{Nd}{3}(?!\p{Nd}))*(?:${SCALE})?`;
const RANGE = `(?<from>${FIGURE})(?:[-–](?<to>${FIGURE}))?`;
const NUMBER_WORD = String.raw`(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\p{L}+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)`;

const PATTERNS = [
  `(?<currency>${CURRENCY}) ?${RANGE}`,
  // In "for 2 £45", the sign belongs to what follows it.
  String.raw`(?<![\p{Nd}.,])${RANGE} ?(?<currency>${CURRENCY})(?! ?\p{Nd})`,
  String.raw`\b(?<from>${NUMBER_WORD}(?:[ -]${NUMBER_WORD})*) (?<currency>${NAME})`,
  // A price list's column, which names no currency.
  String.raw`\b(?:price|cost|fee)s?(?: ?\([^)\n]{1,8}\))?: ?${RANGE}`,
].map((pattern) => new RegExp(pattern, "giu"));

export interface Amount {
  /** Empty when the text names none. */
  currency: string;
  value: string;
}

/** Nothing for an ordinary word that spells a code, as in "all 3" or "try 2". */
function signOf(written: string) {
  const named = NAMES.find(([, names]) => names.test(written));
  if (named || !/^[a-z]+$/i.test(written)) return named?.[0] ?? written;
  if (!CODES.has(written) && !/^(usd|eur|gbp|inr)$/i.test(written)) return undefined;
  if (written.length > 3) return written;
  const format = { style: "currency", currency: written, currencyDisplay: "narrowSymbol" } as const;
  return new Intl.NumberFormat("en", format).format(0).replace(/[\d.\s]/g, "");
}

/** The same for "1,200.50", "1.200,5" and "1 200,50". */
export function valueOf(figure: string) {
  const [, whole = "", fraction = "", scale = ""] =
    /^(.*?)(?:[.,](\d{1,2}))? ?(\p{L}*)$/u.exec(figure.toLowerCase()) ?? [];
  return `${whole.replace(/[.,'’ -]/g, "")}.${fraction.replace(/0+$/, "")}${scale}`;
}

export const plainText = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/[*_\\]/g, "")
    .replace(/[^\S\n]+/g, " ");

export function amountsIn(text: string): Amount[] {
  const plain = plainText(text).replace(/\s+/g, " ");
  return PATTERNS.flatMap((pattern) =>
    [...plain.matchAll(pattern)].flatMap(({ groups = {} }) => {
      const currency = signOf(groups.currency ?? "");
      if (currency === undefined) return [];
      return [groups.from, groups.to].flatMap((figure) =>
        figure ? { currency, value: valueOf(figure) } : [],
      );
    }),
  );
}

export const isSameAmount = (a: Amount, b: Amount) =>
  a.value === b.value && (a.currency === b.currency || !a.currency || !b.currency);
