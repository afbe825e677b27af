// What a page's lines say is for sale. A wrong price could end up being charged, so doubt leaves it out.
import type { Line } from "@/shared/extractors/general/line";
import { isOffer, type Item, nameIn, toItem } from "./item-names";
import { itemsInLine, namesNothing } from "./items-in-line";
import { itemsInTable } from "./items-in-table";
import { findLength, findPrices } from "./read-amounts";
import { IS_PRAISE, isTable, plain } from "./text-lines";

const MOST_ITEMS = 500;
/** A product's page can put its reviews between its title and its price. */
const MOST_LINES_TO_THE_PRICE = 25;
const MOST_LINES_IN_A_CARD = 4;
const LONGEST_LABEL = 50;

const NAMES_A_LIST =
  /\bprice list\b|^(?:our |my )?(?:prices|pricing|services|treatments|menu|rates|fees)\b/i;
/** The amounts under such a heading are fees, or other people's prices. */
const IS_OF_CHARGES =
  /^(?!.*\p{Sc})(?=.*\?$|\S+(?: \S+){0,2}$).*\b(?:parking|(?:I|we|to) park|cancel(?:l?ations?)?|deposits?|no-shows?|aparca\w+|cancelaci\S+)(?!\p{L})/iu;
const IS_A_BUTTON = /^(?:book|buy|order|read more|learn more|add to|most popular|new$)/i;

/** A page about one thing has its name for a title, and its price somewhere below. */
function itemOfPage(lines: Line[]) {
  const start = lines.findIndex(({ marker }) => marker === "# ");
  const below = lines.slice(start, start + MOST_LINES_TO_THE_PRICE).map(({ text }) => plain(text));
  const [title = ""] = below;
  const sells = lines.some(({ text }) =>
    /\b(?:add to (?:cart|bag|basket)|buy (?:it )?now|one-time purchase)\b/i.test(text),
  );
  const offerIn = (text: string) =>
    findPrices(text).find((price) => isOffer(text.slice(0, price.start), text.slice(price.end)));
  const quote = below.find(offerIn);
  const price = offerIn(quote ?? "");
  return start >= 0 && sells && quote && price && findPrices(title).length === 0
    ? [toItem(title, price, quote, findLength(quote))]
    : [];
}

/** A card gives its length on the line after its name, or on a short one of its own. */
function withCardLength(item: Item, card: Line[]) {
  for (const [index, { kind, text }] of card.entries()) {
    const words = plain(text);
    if (item.minutes || kind === "heading" || itemsInLine(words, item.title).length > 0) break;
    const minutes = (index === 0 || words.length <= LONGEST_LABEL) && findLength(words);
    if (minutes) return { ...item, minutes, quote: `${item.quote}\n${words}` };
  }
  return item;
}

/** The lines that describe the one item of a line, where they can't be another item's. */
function cardOf(content: Line[], index: number, nameAt?: number) {
  const below = content.slice(index + 1, index + 1 + MOST_LINES_IN_A_CARD);
  if (content[index]?.kind === "heading") return below;
  // A long sentence after a list is about the whole list.
  const isOwn = ({ kind, text }: Line) =>
    nameAt !== undefined ||
    (kind === "text" && (text.length <= LONGEST_LABEL || !/^\D.*\.$/.test(text)));
  const next = below.slice(0, 1).filter(isOwn);
  if (nameAt !== undefined)
    return [...content.slice(nameAt + 1, index).slice(0, MOST_LINES_IN_A_CARD), ...next];
  // A length that a price follows at once is that price's.
  return below[1] && isBarePrice(below[1]) ? [] : next;
}

/** A short line that does a heading's work, as in a PDF or a card made of plain boxes. */
const asLabel = (text: string) =>
  text.length <= LONGEST_LABEL &&
  !IS_A_BUTTON.test(text) &&
  !NAMES_A_LIST.test(text) &&
  !/[.!?,]$/.test(text)
    ? nameIn(text)
    : "";

function isBarePrice({ text }: Line) {
  const words = /\d/.test(text) ? plain(text) : "";
  const [price] = findPrices(words);
  return !!price && namesNothing(words.slice(0, price.start) + words.slice(price.end));
}

/** Under one heading, twice over, a label and then a price with no name: the labels are the names. */
function startsCards(lines: Line[]) {
  let [cards, hasLabel] = [0, false];
  for (const line of lines) {
    if (line.kind === "heading") break;
    if (isBarePrice(line)) [cards, hasLabel] = [cards + Number(hasLabel), false];
    else hasLabel ||= line.kind === "text" && !!asLabel(plain(line.text));
  }
  return cards > 1;
}

/** "£20 Trim", then "Dry, 15 min £20": a menu prints each price twice, and its styles hide one. */
function repeatsPrice(quote: string, above: Line | undefined, text: string) {
  const [[first], [second]] = [findPrices(quote), findPrices(text)];
  const isRepeat = first?.start === 0 && second?.price === first.price && second.start > 0;
  return isRepeat && second.end === text.length && quote.startsWith(plain(above?.text ?? ""));
}

function itemsUnderHeadings(content: Line[]) {
  const items: Item[] = [];
  let [heading, headingAt, section] = ["", 0, ""];
  let [sellsNothing, isNameTaken] = [false, false];
  for (const [index, line] of content.entries()) {
    const [text, isHeading] = [plain(line.text), line.kind === "heading"];
    if (isHeading) sellsNothing = IS_PRAISE.test(text) || IS_OF_CHARGES.test(text);
    if (sellsNothing || (line.kind === "verbatim" && !isTable(line))) continue;
    const found = isTable(line) ? itemsInTable(line.text) : itemsInLine(text, heading);
    const last = items.at(-1);
    if (last && found.length <= 1 && repeatsPrice(last.quote, content[index - 1], text)) {
      const minutes = last.minutes ?? findLength(text);
      Object.assign(last, { minutes, quote: `${last.quote}\n${text}` });
      continue;
    }
    for (const item of found) {
      const isOfHeading = item.title.startsWith(heading) && !item.quote.includes(heading);
      const quote = isOfHeading ? `${heading}\n${item.quote}` : item.quote;
      const isCard = found.length === 1 && !isTable(line) && !(isOfHeading && isNameTaken);
      const card = isCard ? cardOf(content, index, isOfHeading ? headingAt : undefined) : [];
      items.push({ ...withCardLength({ ...item, quote }, card), section });
    }

    const above = content[index - 1];
    const isTagline = above?.kind === "heading" && findPrices(above.text).length > 0;
    const label = found.length === 0 && line.kind === "text" && !isTagline ? asLabel(text) : "";
    const isFirstCard = () =>
      (content[headingAt]?.kind === "heading" || headingAt === 0) &&
      startsCards(content.slice(index, index + MOST_LINES_TO_THE_PRICE));
    if (isHeading) {
      heading = found.length > 0 || NAMES_A_LIST.test(text) ? "" : nameIn(text);
      if (found.length === 0) section = heading;
      [headingAt, isNameTaken] = [index, false];
    } else if (label && (!heading || isNameTaken || isFirstCard())) {
      [heading, headingAt, section, isNameTaken] = [label, index, label, false];
    } else if (found.length > 0) isNameTaken = true;
  }
  return items;
}

/** `dollar` is the currency of a bare "$". */
export function findItems(content: Line[], wholePage: Line[], dollar = "USD") {
  const priced = [...itemOfPage(wholePage), ...itemsUnderHeadings(content)].map((item) =>
    item.currency === "$" ? { ...item, currency: dollar } : item,
  );
  const usual = priced.find(({ currency }) => currency)?.currency ?? dollar;
  const items = priced.map((item) => ({ ...item, currency: item.currency || usual }));
  const keyOf = ({ title, minutes, price }: Item) => `${title.toLowerCase()} ${minutes} ${price}`;
  const firsts = new Map(items.toReversed().map((item) => [keyOf(item), item]));
  return items.filter((item) => firsts.get(keyOf(item)) === item).slice(0, MOST_ITEMS);
}
