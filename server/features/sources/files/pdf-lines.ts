import { PRICE } from "@/shared/extractors/general/prices";

/** A piece of text, as PDF.js gives it. The transform ends with its place on the page. */
interface Piece {
  str: string;
  width: number;
  height: number;
  transform: number[];
}

export interface PdfLine {
  text: string;
  size: number;
  /** How it stands to the line before: the same sentence wrapped, the next line, or after a gap. */
  follows: "sentence" | "line" | "gap";
}

interface Run {
  text: string;
  size: number;
  left: number;
  right: number;
  y: number;
}

const WRAPPED_LINE_LENGTH = 40;

const isLevel = (a: Run, b: Run) => Math.abs(a.y - b.y) < Math.max(a.size, b.size) / 2;
const isAmount = ({ text }: Run) =>
  text.length < 16 && (PRICE.test(text) || /^[\d.,]+$/.test(text));

function extend(run: Run, next: Run) {
  const isApart = Math.abs(next.left - run.right) > next.size / 6;
  run.text += isApart ? ` ${next.text}` : next.text;
  run.right = next.right;
}

/** Keeps the file's own order, in which columns come one after the other. */
function toRuns(pieces: Piece[]) {
  const runs: Run[] = [];
  for (const { str: text, width, height, transform } of pieces) {
    if (!text.trim()) continue;
    const [left = 0, y = 0] = transform.slice(4);
    const piece = { text, size: Math.round(height), left, right: left + width, y };
    const last = runs.at(-1);
    if (last && isLevel(last, piece)) extend(last, piece);
    else runs.push(piece);
  }
  return runs;
}

/** Design tools often draw a column of prices after the column of items. */
function joinAmounts(runs: Run[]) {
  return runs.filter((run) => {
    if (!isAmount(run)) return true;
    const [item] = runs
      .filter((other) => !isAmount(other) && isLevel(other, run) && other.right <= run.left)
      .toSorted((a, b) => b.right - a.right);
    if (item) extend(item, run);
    return !item;
  });
}

function relation(above: Run | undefined, run: Run): PdfLine["follows"] {
  if (!above || Math.abs(above.y - run.y) > run.size * 1.7) return "gap";
  const isWrapped =
    above.text.length > WRAPPED_LINE_LENGTH &&
    /[\p{L},]$/u.test(above.text) &&
    /^\p{Ll}/u.test(run.text);
  return isWrapped ? "sentence" : "line";
}

export const toLines = (pieces: Piece[]): PdfLine[] =>
  joinAmounts(toRuns(pieces)).map((run, index, runs) => ({
    text: run.text,
    size: run.size,
    follows: relation(runs[index - 1], run),
  }));
