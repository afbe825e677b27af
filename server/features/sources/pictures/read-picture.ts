// The text of a photo, or of a PDF's scanned pages. It may be misread, so it is only ever shown for review.
import type { Worker } from "tesseract.js";
import { isPicture, MOST_PIXELS } from "@/server/platform/files/picture-formats";
import { AppError } from "@/shared/contracts/errors";
import { MOST_LETTERS_ON_A_SCAN, namePages, openPdf } from "../files/pdf/read-pdf";
import { readLayers } from "../files/pdf/runs";
import { damaged, heicPhoto, isHeic, unreadable } from "../files/unreadable";
import { layOut, type Strip } from "./lay-out";
import { pdfSheet } from "./pdf-sheet";
import { recognise, startRecogniser } from "./recognise";
import { photoSheet, type Sheet } from "./sheet";

export interface PictureSource {
  bytes: Uint8Array;
  mostPages: number;
  /** After this, no further page is begun. */
  patienceMs: number;
}

export interface PictureText {
  pages: { number: number; text: string; image: string; strips: Strip[] }[];
  /** The pages that were not read, and why. */
  notices: string[];
}

const ILLEGIBLE =
  "no print could be made out. Use a sharp, flat picture of printed words in the Latin alphabet.";
const NO_IMAGE = `it is blank, or its image is damaged, has over ${MOST_PIXELS / 1e6} megapixels or is in a format that we can't open. Add a photo or a screenshot of it.`;

type ReadSheet = (sheet: Sheet) => Promise<Awaited<ReturnType<typeof layOut>> | undefined>;

async function readScans(
  bytes: Buffer,
  { mostPages, patienceMs }: PictureSource,
  deadline: number,
  read: ReadSheet,
) {
  const pdf = await openPdf(bytes, { maxImageSize: MOST_PIXELS });
  // Telling a scan from a page of text needs no image decoded.
  const withoutImages = await openPdf(bytes, { maxImageSize: 1 });
  const pages: PictureText["pages"] = [];
  const skipped = new Map<string, number[]>();
  const skip = (number: number, why: string) =>
    skipped.set(why, [...(skipped.get(why) ?? []), number]);
  try {
    for (let [number, tried] = [1, 0]; number <= pdf.numPages; number++) {
      const runs = (await readLayers(await withoutImages.getPage(number))).flatMap(
        (layer) => layer.runs,
      );
      if (runs.map(({ text }) => text).join("").length > MOST_LETTERS_ON_A_SCAN)
        skip(number, "that is ordinary text, which is read when the file is added to the brain.");
      else if (++tried > mostPages || (tried > 1 && performance.now() > deadline))
        skip(
          number,
          `up to ${mostPages} scanned pages are read, for up to ${patienceMs / 1000} seconds. Split the file.`,
        );
      else {
        const page = await pdf.getPage(number);
        const sheet = await pdfSheet(page);
        page.cleanup();
        const found = sheet && (await read(sheet));
        if (found) pages.push({ number, ...found });
        else skip(number, sheet ? ILLEGIBLE : NO_IMAGE);
      }
    }
  } finally {
    await Promise.all([pdf, withoutImages].map(({ loadingTask }) => loadingTask.destroy()));
  }
  const notices = [...skipped].map(([why, numbers]) => `${namePages(numbers)} went unread: ${why}`);
  if (pages.length === 0) throw unreadable(notices.join(" ") || "This PDF has no pages.");
  return { pages, notices };
}

export async function readPicture(source: PictureSource): Promise<PictureText> {
  const bytes = Buffer.from(source.bytes.buffer, source.bytes.byteOffset, source.bytes.length);
  const opening = bytes.toString("latin1", 0, 1024);
  const deadline = performance.now() + source.patienceMs;
  let recogniser: Worker | undefined;
  const read: ReadSheet = async (sheet) => {
    recogniser ??= await startRecogniser();
    const found = await recognise(recogniser, sheet, deadline);
    return found && layOut(found.lines, found.sheet);
  };
  try {
    if (isPicture(bytes)) {
      const found = await read(await photoSheet(bytes));
      if (!found) throw unreadable(`In this picture ${ILLEGIBLE}`);
      return { pages: [{ number: 1, ...found }], notices: [] };
    }
    if (isHeic(opening)) throw heicPhoto();
    if (!opening.includes("%PDF-"))
      throw unreadable("That is not a PDF, or a PNG, JPEG, WebP, GIF or AVIF picture.");
    return await readScans(bytes, source, deadline, read).catch((error: unknown) => {
      throw error instanceof AppError ? error : damaged("PDF");
    });
  } finally {
    await recogniser?.terminate();
  }
}
