import { withoutLinks } from "../markdown";
import type { Line } from "./lines";

const CURRENCY = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|INR|AUD|CAD|CHF|Rs\.?|kr|zł))`;
export const PRICE = new RegExp(String.raw`${CURRENCY}\s?\d|\d\s?${CURRENCY}(?!\p{L})`, "u");

const LONGEST_ITEM = 200;
const MOST_LINES_IN_A_CARD = 20;

/** "£20", "From $9.99 a month": an amount with no name of its own. */
function isBarePrice({ kind, text }: Line) {
  if (kind === "verbatim" || !PRICE.test(text)) return false;
  const words = withoutLinks(text).replace(
    /\b(?:from|starting|starts|at|only|now|was|sale|regular|price|per|an?|each|month|mo|year|yr|hour|hr|day|week|night|person|usd|eur|gbp|inr|aud|cad|chf|rs|kr)\b/gi,
    "",
  );
  return !/\p{L}{3}/u.test(words);
}

const append = (line: Line, price: Line) => ({ ...line, text: `${line.text} ${price.text}` });

const canNameItem = (line: Line | undefined): line is Line =>
  line !== undefined && line.kind !== "verbatim" && withoutLinks(line.text).length <= LONGEST_ITEM;

const isLinkedName = (line: Line) => /^\[[^\]]{15,}\]\(\S+\)$/.test(line.text);

function joinToPrevious(lines: Line[], canTake: (previous: Line) => boolean) {
  const joined: Line[] = [];
  for (const line of lines) {
    const previous = joined.at(-1);
    if (previous && isBarePrice(line) && canTake(previous))
      joined.splice(-1, 1, append(previous, line));
    else joined.push(line);
  }
  return joined;
}

/** A card has one price, which belongs to its title however much stands between them. */
function joinWithinCard(lines: Line[], isListItem: boolean) {
  const [price, otherPrice] = lines.filter(isBarePrice);
  if (!price || otherPrice || lines.length > MOST_LINES_IN_A_CARD) return undefined;
  const [first, second] = lines;
  const title =
    first === price
      ? (second?.kind === "heading" || isListItem) && second
      : (lines.slice(0, lines.indexOf(price)).findLast(({ kind }) => kind === "heading") ??
        lines.slice(0, lines.indexOf(price)).find(isLinkedName) ??
        (lines.length <= 3 && first));
  if (!title || !canNameItem(title)) return undefined;
  return lines
    .filter((line) => line !== price)
    .map((line) => (line === title ? append(line, price) : line));
}

/** A price on a line of its own would be parted from its item when the text is cut into passages. */
export function joinPricesToItems(lines: Line[], isListItem: boolean) {
  if (lines.length < 2) return lines;
  const grouped = joinToPrevious(
    lines,
    (previous) => isBarePrice(previous) && canNameItem(previous),
  );
  return joinWithinCard(grouped, isListItem) ?? joinToPrevious(grouped, canNameItem);
}
