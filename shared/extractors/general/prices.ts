import { withoutLinks } from "../markdown";
import type { Line } from "./lines";

const CURRENCY = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|INR|AUD|CAD|CHF|Rs\.?|kr|zł))`;
export const PRICE = new RegExp(String.raw`${CURRENCY}\s?\d|\d\s?${CURRENCY}(?!\p{L})`, "u");

const LONGEST_ITEM = 160;

/** "£20", "From $9.99 a month": an amount with no name of its own. */
function isBarePrice({ kind, text }: Line) {
  if (kind === "verbatim" || !PRICE.test(text)) return false;
  const words = withoutLinks(text).replace(
    /\b(?:from|starting|starts|at|only|now|was|sale|regular|price|per|an?|each|month|mo|year|yr|hour|hr|day|week|night|person|usd|eur|gbp|inr|aud|cad|chf|rs|kr)\b/gi,
    "",
  );
  return !/\p{L}{3}/u.test(words);
}

/** A price on a line of its own would be parted from its item when the text is cut into passages. */
export function joinPricesToItems(lines: Line[]) {
  const joined: Line[] = [];
  for (const line of lines) {
    const item = joined.at(-1);
    const canJoin =
      item &&
      item.kind !== "verbatim" &&
      isBarePrice(line) &&
      withoutLinks(item.text).length <= LONGEST_ITEM;
    if (canJoin) joined[joined.length - 1] = { ...item, text: `${item.text} ${line.text}` };
    else joined.push(line);
  }
  return joined;
}
