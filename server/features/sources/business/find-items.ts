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

/** A card gives its length below its name and price: on the next line, or on a short one of its own. */
function withCardLength(item: Item, below: Line[]) {
  for (const [index, { kind, text }] of below.entries()) {
    const words = plain(text);
    if (item.minutes || kind === "heading" || findPrices(words).length > 0) break;
    const minutes = (index === 0 || words.length <= LONGEST_LABEL) && findLength(words);
    if (minutes) return { ...item, minutes, quote: `${item.quote}\n${words}` };
  }
  return item;
}

/** A short line that does a heading's work, as in a PDF or a card made of plain boxes. */
const asLabel = (text: string) =>
  text.length <= LONGEST_LABEL &&
  !IS_A_BUTTON.test(text) &&
  !NAMES_A_LIST.test(text) &&
  !/[.!?,]$/.test(text)
    ? nameIn(text)
    : "";

/** A list of terms: twice in a row, a name and then a line with only its price and length. */
function startsPairs(lines: Line[]) {
  const isPair = (name?: Line, value?: Line) => {
    const words = plain(value?.text ?? "");
    const [price] = findPrices(words);
    const isBare = price && namesNothing(words.slice(0, price.start) + words.slice(price.end));
    return isBare && name?.kind === "text" && findPrices(name.text).length === 0;
  };
  return isPair(lines[0], lines[1]) && isPair(lines[2], lines[3]);
}

function itemsUnderHeadings(content: Line[]) {
  const items: Item[] = [];
  let [heading, section, isPraise, isNameTaken] = ["", "", false, false];
  for (const [index, line] of content.entries()) {
    const [text, isHeading] = [plain(line.text), line.kind === "heading"];
    if (isHeading) isPraise = IS_PRAISE.test(text);
    if (isPraise || (line.kind === "verbatim" && !isTable(line))) continue;
    const found = isTable(line) ? itemsInTable(line.text) : itemsInLine(text, heading);
    const isCard = isHeading && found.length === 1;
    const below = isCard ? content.slice(index + 1, index + 1 + MOST_LINES_IN_A_CARD) : [];
    for (const item of found) {
      const quote =
        item.title.startsWith(heading) && !item.quote.includes(heading)
          ? `${heading}\n${item.quote}`
          : item.quote;
      items.push({ ...withCardLength({ ...item, quote }, below), section });
    }

    const label = found.length === 0 && line.kind === "text" ? asLabel(text) : "";
    if (isHeading) {
      heading = found.length > 0 || NAMES_A_LIST.test(text) ? "" : nameIn(text);
      if (found.length === 0) section = heading;
      isNameTaken = false;
    } else if (label && (!heading || isNameTaken || startsPairs(content.slice(index, index + 4)))) {
      [heading, section, isNameTaken] = [label, label, false];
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
