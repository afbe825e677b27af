import { join } from "node:path";
import { getDocumentProxy } from "unpdf";
import { packagePaths } from "@/server/platform/paths";
import { isAPicture } from "@/shared/brain/pictures";
import { tidy } from "@/shared/extractors/dom";
import { prose } from "@/shared/extractors/sites/site";
import { toCell, toTable } from "../table";
import type { Spend } from "../text-budget";
import { damaged, type FileText, locked } from "../unreadable";
import { type Block, toBlocks, withHeadersCarried } from "./blocks";
import { inReadingOrder } from "./columns";
import { hasPicture, type Pdf } from "./drawing";
import { readLayers, type Run } from "./runs";

/** Chinese, Japanese and Korean text can name an encoding that the file does not hold. */
const CHARACTER_MAPS = join(packagePaths.server, "cmaps/");

const HEADING_SCALE = 1.15;
/** A scanner may stamp a page number or its own name on the picture. */
export const MOST_LETTERS_ON_A_SCAN = 25;

/** The size that most of the text is set in. */
export function bodySize(lines: Run[]) {
  const letters = new Map<number, number>();
  for (const { size, text } of lines) letters.set(size, (letters.get(size) ?? 0) + text.length);
  return [...letters].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

export function toMarkdown(blocks: Block[], allRuns: Run[]) {
  const headingSize = bodySize(allRuns) * HEADING_SCALE;
  return withHeadersCarried(blocks)
    .map((block) => {
      if ("rows" in block) return `\n\n${toTable(block.rows.map((row) => row.map(toCell)))}\n\n`;
      const { text, size, follows } = block;
      const words = prose(tidy(text));
      if (size > headingSize && text.length < 120) return `\n\n## ${words}\n\n`;
      return { sentence: " ", line: "\n", gap: "\n\n" }[follows] + words;
    })
    .join("")
    .replace(/\n{2,} ?/g, "\n\n");
}

export const namePages = (pages: number[]) =>
  `Page${pages.length > 1 ? "s" : ""} ${pages.slice(0, 20).join(", ")}${pages.length > 20 ? " and others" : ""}`;

function scannedNotice(pages: number[]) {
  if (pages.length === 0) return undefined;
  if (pages.length === 1)
    return `Page ${pages[0]} was skipped: it is a scanned image, with no text.`;
  return `${namePages(pages)} were skipped: they are scanned images, with no text.`;
}

export const openPdf = (bytes: Buffer, options = {}) =>
  getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    cMapUrl: CHARACTER_MAPS,
    cMapPacked: true,
    ...options,
  }).catch((error: Error) => {
    throw error.name === "PasswordException" ? locked() : damaged("PDF");
  });

export async function readPdf(bytes: Buffer, spend: Spend): Promise<FileText> {
  // Decoding pictures takes most of the time, so they are opened only for a page with next to no text.
  const pdf = await openPdf(bytes, { maxImageSize: 1 });
  let withPictures: Pdf | undefined;
  try {
    const [blocks, allRuns, scanned] = [[] as Block[], [] as Run[], [] as number[]];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const layers = await readLayers(page);
      const text = layers.flatMap(({ runs }) => runs.map((run) => run.text)).join("");
      spend(text);
      page.cleanup();
      if (text.length <= MOST_LETTERS_ON_A_SCAN) {
        withPictures ??= await openPdf(bytes);
        if (await hasPicture(await withPictures.getPage(number))) scanned.push(number);
      }
      for (const { runs, rules } of scanned.includes(number) ? [] : layers) {
        allRuns.push(...runs);
        blocks.push(...inReadingOrder(runs, rules).flatMap((flow) => toBlocks(flow, rules)));
      }
    }
    if (blocks.length === 0 && scanned.length > 0) {
      throw isAPicture("This PDF is scanned: its pages are images, with no text.");
    }
    return {
      textContent: toMarkdown(blocks, allRuns),
      notice: scannedNotice(scanned),
      ...(scanned.length > 0 && { hasScannedPages: true }),
    };
  } finally {
    await pdf.loadingTask.destroy();
    await withPictures?.loadingTask.destroy();
  }
}
