import { type Box, isBox } from "./box";

const WIDEST_SPAN = 30;
/** A longer text is a note, and not a value for each place that it covers. */
const LONGEST_REPEAT = 100;

export function spanOf(cell: Element) {
  const count = (name: string) =>
    Math.min(Math.max(Number.parseInt(cell.getAttribute(name) ?? "") || 1, 1), WIDEST_SPAN);
  return { rows: count("rowspan"), columns: count("colspan") };
}

/** Repeats a merged cell wherever it reaches, so that each value stays under its column's name. */
export function toGrid(rows: Box[], textOf: (cell: Box) => string) {
  const grid = rows.map((): (string | undefined)[] => []);
  for (const [top, row] of rows.entries()) {
    const cells = row.children.filter(isBox);
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      const { rows: height = 1, columns: width = 1 } = cell.span ?? {};
      const text = textOf(cell);
      const isTitle = cells.length === 1 && left === 0;
      const repeat = isTitle || text.length > LONGEST_REPEAT ? "" : text;
      for (const line of grid.slice(top, top + height)) {
        for (let column = left; column < left + width; column++) line[column] = repeat;
      }
      grid[top]?.splice(left, 1, text);
    }
  }
  return grid
    .filter((_, index) => rows[index]?.length)
    .map((line) => Array.from(line, (text) => text ?? ""));
}
