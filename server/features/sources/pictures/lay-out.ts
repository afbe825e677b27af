// Recognised words as the runs of a PDF's page, so that one set of rules finds columns and tables in both.
import type { Line, Word } from "tesseract.js";
import { toBlocks } from "../files/pdf/blocks";
import { inReadingOrder, type Row } from "../files/pdf/columns";
import { bodySize, toMarkdown } from "../files/pdf/read-pdf";
import type { Run } from "../files/pdf/runs";
import { asImage, type Sheet } from "./sheet";

/** In the text's own size. */
const CELL_GAP = 1.2;
/** A line's height is only estimated, so a heading must be plainly larger. */
const HEADING_SCALE = 1.4;
/** Of Tesseract's 100. Below it, what is neither an amount nor a name is a speck, an ornament or a row of dots. */
const LEAST_CONFIDENCE = 40;
const PREVIEW_PIXELS = 1400;
const STRIP_PIXELS = { width: 700, height: 48 };
const MOST_STRIPS = 150;

/** A line as it was read, and as it looks. */
export interface Strip {
  text: string;
  image: string;
}

function cleaned({ text, confidence }: Word) {
  const mayMatter = text.length > 1 && /[\d\p{Sc}]|^\p{Lu}\p{Ll}{2}/u.test(text);
  if (/^[|_]+$/.test(text) || (confidence < LEAST_CONFIDENCE && !mayMatter)) return "";
  // Dots that lead to a price are partly read as letters.
  return text.replace(/\.{2,}[.\p{Ll},]*/gu, " ").trim();
}

function runsOf({ words, baseline, rowAttributes }: Line, order: number) {
  // A speck above or below makes a line look taller than its words are.
  const tallest = Math.max(
    ...words.map(({ text, bbox }) => (text.length > 2 ? bbox.y1 - bbox.y0 : 0)),
  );
  const size = Math.round(Math.min(rowAttributes.rowHeight, tallest * 1.2 || Infinity));
  const y = -(baseline.y0 + baseline.y1) / 2;
  const runs: Run[] = [];
  for (const word of words) {
    const [text, last, { x0: left, x1: right }] = [cleaned(word), runs.at(-1), word.bbox];
    if (!text) continue;
    if (last && left - last.right < size * CELL_GAP)
      Object.assign(last, { text: `${last.text} ${text}`, right });
    else runs.push({ text, size, left, right, y, order });
  }
  // The paper's edge is read as a lone "i" or "f".
  return runs.filter(({ text }) => !/^[^\p{Lu}\d\p{Sc}]$/u.test(text));
}

async function asAddress(image: ReturnType<typeof asImage>) {
  const webp = await image.webp({ quality: 45, effort: 1 }).toBuffer();
  return `data:image/webp;base64,${webp.toString("base64")}`;
}

/** Its runs side by side, without the gaps that would make them too small to read. */
async function stripOf(sheet: Sheet, row: Row): Promise<Strip> {
  const [{ y, size }] = row;
  const within = (value: number, most: number) => Math.max(0, Math.min(most, Math.round(value)));
  const [top, bottom] = [
    within(-y - size * 1.2, sheet.height - 1),
    within(-y + size * 0.6, sheet.height),
  ];
  const pieces: Buffer[] = [];
  for (let line = top; line < bottom; line++)
    for (const { left, right } of row) {
      const start = line * sheet.width;
      const [from = 0, to = 0] = [left - size * 0.6, right + size * 0.6].map((x) =>
        within(x, sheet.width),
      );
      pieces.push(sheet.data.subarray(start + from, start + to));
    }
  const [data, height] = [Buffer.concat(pieces), bottom - top];
  const image = asImage({ data, width: data.length / height, height });
  return {
    text: row.map(({ text }) => text).join(" "),
    image: await asAddress(image.resize({ ...STRIP_PIXELS, fit: "inside" })),
  };
}

export async function layOut(lines: Line[], sheet: Sheet) {
  const measured = lines.flatMap(runsOf);
  const usual = bodySize(measured);
  const runs = measured.map((run) =>
    run.size > usual * HEADING_SCALE ? run : { ...run, size: usual },
  );
  const flows = inReadingOrder(runs, []);
  const withFigures = flows.flat().filter((row) => row.some(({ text }) => /\d/.test(text)));
  return {
    text: toMarkdown(
      flows.flatMap((flow) => toBlocks(flow, [])),
      runs,
    ).trim(),
    image: await asAddress(
      asImage(sheet).resize(PREVIEW_PIXELS, PREVIEW_PIXELS, { fit: "inside" }),
    ),
    strips: await Promise.all(withFigures.slice(0, MOST_STRIPS).map((row) => stripOf(sheet, row))),
  };
}
