import { FREE, IS_NO_OFFER, nameIn, SAYS_FREE, toItem } from "./item-names";
import { findLength, findPrices } from "./read-amounts";
import { rowsOf } from "./text-lines";

/** Under "Mins", a bare 45 is a length, and under "Price ($)" a price. */
function withUnit(cell: string, column = "") {
  const sign = /[$£€₹]|\b(?:USD|EUR|GBP|INR|AUD|CAD)\b/.exec(column)?.[0];
  if (sign && !/\d/.test(column) && /^\d[\d.,]*$/.test(cell)) return `${sign}${cell}`;
  const unit = /\b(?:min(?:ut[eo])?s?|hours?|hrs?)\b/i.exec(column)?.[0];
  return unit && !/\d/.test(column) && /^[\d.]+$/.test(cell) ? `${cell} ${unit}` : cell;
}

/** A row with several prices is an item for each, named by its column. */
export function itemsInTable(table: string) {
  const [header = [], ...body] = rowsOf(table);
  const hasNames = header.every((cell) => findPrices(cell).length === 0);
  return (hasNames ? body : [header, ...body]).flatMap((row) => {
    const cells = row.map((cell, index) => withUnit(cell, hasNames ? header[index] : ""));
    const priced = cells.flatMap((cell, index) => {
      const [price, another] = findPrices(cell);
      const column = hasNames ? (header[index] ?? "") : "";
      return price && !another && !IS_NO_OFFER.test(column) ? { price, column, cell } : [];
    });
    const names = cells.map((cell) => (findPrices(cell).length > 0 ? "" : nameIn(cell)));
    // A first cell that several rows share names their group, and the next tells them apart.
    const isGroup = [header, ...body].some(
      (other) => other !== row && other[0] && other[0] === row[0],
    );
    const name = names
      .filter(Boolean)
      .slice(0, isGroup ? 2 : 1)
      .join(": ");
    const quote = cells.filter(Boolean).join(" | ");
    const length = findLength(quote);
    if (name && length && priced.length === 0 && cells.some((cell) => SAYS_FREE.test(cell)))
      return toItem(name, FREE, quote, length);
    return priced.flatMap(({ price, column, cell }) => {
      // A table of plans has them across, with a row for the price.
      const title = name
        ? priced.length > 1 && column
          ? `${name} (${column})`
          : name
        : nameIn(column);
      const minutes =
        findLength(cell) ??
        findLength(column) ??
        findLength(cells.filter((each) => priced.every((it) => it.cell !== each)).join(" "));
      return title && !IS_NO_OFFER.test(name) ? toItem(title, price, quote, minutes) : [];
    });
  });
}
