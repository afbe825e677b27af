import { withoutLinks } from "@/shared/text/markdown";
import type { Line } from "./line";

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

/** `join` makes one line of two neighbours, or leaves them apart. */
function joinPairs(lines: Line[], join: (previous: Line, line: Line) => Line | false) {
  const joined: Line[] = [];
  for (const line of lines) {
    const previous = joined.at(-1);
    const both = previous && join(previous, line);
    if (both) joined.pop();
    joined.push(both || line);
  }
  return joined;
}

const joinToPrevious = (lines: Line[], canTake: (previous: Line) => boolean) =>
  joinPairs(lines, (item, line) => isBarePrice(line) && canTake(item) && append(item, line));

/** Where prices come first, joining backwards would give each to the wrong item. */
const priceBefore = (price: Line, line: Line) =>
  isBarePrice(price) && line.kind !== "verbatim" && { ...line, text: `${price.text} ${line.text}` };

/** A card has one price, which belongs to its title however much stands between them. */
function joinToTitle(lines: Line[]) {
  const [price, ...others] = lines.filter(({ text }) => PRICE.test(text));
  // Its list of what is included may name other amounts: "Save £15".
  const isIncluded = (line: Line) =>
    price?.kind !== "item" && line.kind === "item" && lines[0]?.kind === "heading";
  if (!price || !isBarePrice(price) || !others.every(isIncluded)) return undefined;
  const above = lines.slice(0, lines.indexOf(price));
  const title =
    above.findLast(({ kind }) => kind === "heading") ??
    above.find(isLinkedName) ??
    (lines.length <= 3 ? above[0] : undefined);
  if (!canNameItem(title) || lines.length > MOST_LINES_IN_A_CARD) return undefined;
  return lines
    .filter((line) => line !== price)
    .map((line) => (line === title ? append(line, price) : line));
}

/** A price on a line of its own would be parted from its item when the text is cut into passages. */
export function joinPricesToItems(lines: Line[]) {
  if (lines.length < 2) return lines;
  const grouped = joinToPrevious(
    lines,
    (previous) => isBarePrice(previous) && canNameItem(previous),
  );
  if (grouped[0] && isBarePrice(grouped[0])) return joinPairs(grouped, priceBefore);
  return joinToTitle(grouped) ?? joinToPrevious(grouped, canNameItem);
}
