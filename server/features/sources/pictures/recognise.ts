// A sheet's words and their places, by Tesseract.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createWorker, type Line, OEM, PSM, type Worker } from "tesseract.js";
import { sumOf } from "@/shared/money/order-total";
import { asImage, evenlyLit, type Sheet, straightened, toSheet } from "./sheet";

/** Without a folder, Tesseract fetches its data from the internet. */
const DATA_FOLDER = join(
  dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng")),
  "4.0.0_best_int",
);

/** Of Tesseract's 100. */
const SURE = 70;
/** Of a page's letters, the share in words that it is sure of. Less is a page on its side, or no print. */
const LEAST_SURE_SHARE = 0.5;
const FEWEST_SURE_LETTERS = 6;
const TURNS = [0, 180, 90, 270];

export async function startRecogniser() {
  const options = { langPath: DATA_FOLDER, cacheMethod: "none", errorHandler: () => undefined };
  const recogniser = await createWorker("eng", OEM.LSTM_ONLY, options);
  await recogniser.setParameters({
    // As one block, a name stays on the line of its price. Columns are told apart afterwards.
    tessedit_pageseg_mode: PSM.SINGLE_BLOCK,
    user_defined_dpi: "200",
    // The sheet is dark on light already, and trying the reverse doubles the time.
    tessedit_do_invert: "0",
  });
  return recogniser;
}

function isLegible(lines: Line[]) {
  const words = lines.flatMap((line) => line.words).filter(({ text }) => !text.includes(".."));
  const sure = words.filter(({ confidence, text }) => confidence >= SURE && text.length > 2);
  const [sureLetters = 0, all = 0] = [sure, words].map((some) =>
    sumOf(some, ({ text }) => text.length),
  );
  return sureLetters >= Math.max(FEWEST_SURE_LETTERS, all * LEAST_SURE_SHARE);
}

/** The lines, with the straightened sheet in which they are placed. Nothing if no way up is legible. */
export async function recognise(recogniser: Worker, given: Sheet, deadline: number) {
  const lit = await evenlyLit(given);
  for (const turn of TURNS) {
    const sheet = await straightened(await toSheet(asImage(lit).rotate(turn)));
    const png = await asImage(sheet).toColourspace("b-w").png({ compressionLevel: 1 }).toBuffer();
    const { data } = await recogniser.recognize(png, {}, { text: false, blocks: true });
    const lines = (data.blocks ?? []).flatMap(({ paragraphs }) =>
      paragraphs.flatMap((paragraph) => paragraph.lines),
    );
    if (isLegible(lines)) return { lines, sheet };
    if (performance.now() > deadline) break;
  }
  return undefined;
}
