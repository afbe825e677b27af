// A scanned page is put together from its own images, since an installed copy has no canvas to draw on.
import sharp from "sharp";
import { getResolvedPDFJS } from "unpdf";
import { type Matrix, type PdfPage, pointAt, stepsOf } from "../files/pdf/drawing";
import { type Sheet, SHEET_PIXELS, toSheet, WHITE } from "./sheet";

/** As PDF.js decodes it. A stencil has no `kind`, and may give only the name of its `data`. */
interface PdfImage {
  width: number;
  height: number;
  kind?: number;
  data: Uint8Array | string;
}

const CHANNELS_OF_KIND: Record<number, 3 | 4> = { 2: 3, 3: 4 };

async function findImage(page: PdfPage, given: unknown) {
  const name = typeof given === "string" ? given : (given as PdfImage).data;
  if (typeof name !== "string") return given as PdfImage;
  const store = name.startsWith("g_") ? page.commonObjs : page.objs;
  return new Promise<PdfImage | null>((resolve) => void store.get(name, resolve));
}

/** Eight pixels to a byte, and each row starts a new one. */
function unpackBits(bits: Uint8Array, width: number, height: number) {
  const bytesInRow = Math.ceil(width / 8);
  return new Uint8Array(width * height).map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return (bits[y * bytesInRow + (x >> 3)] ?? 0) & (128 >> (x & 7)) ? WHITE : 0;
  });
}

/** The darker pixel wins, so that a layer of ink shows over a layer of paper. */
async function paint(sheet: Sheet, { width, height, kind = 1, data }: PdfImage, matrix: Matrix) {
  const [a = 0, b = 0, c = 0, d = 0] = matrix;
  const [across = 1, down = 1] = [Math.hypot(a, b), Math.hypot(c, d)].map((length) =>
    Math.min(2 * SHEET_PIXELS, Math.ceil(length) + 1),
  );
  const channels = CHANNELS_OF_KIND[kind] ?? 1;
  const pixels = channels === 1 ? unpackBits(data as Uint8Array, width, height) : data;
  const placed = await toSheet(
    sharp(pixels, { raw: { width, height, channels } }).resize(across, down, { fit: "fill" }),
  );
  // An image fills the square from 0 to 1, with its first row at the top.
  const corner = pointAt(matrix, 0, 1);
  for (let row = 0; row < down; row++)
    for (let column = 0; column < across; column++) {
      const x = Math.floor(corner.x + (a * column) / across - (c * row) / down);
      const y = Math.floor(corner.y + (b * column) / across - (d * row) / down);
      if (x < 0 || y < 0 || x >= sheet.width || y >= sheet.height) continue;
      const at = y * sheet.width + x;
      sheet.data[at] = Math.min(sheet.data[at] ?? WHITE, placed.data[row * across + column] ?? 0);
    }
}

/** Nothing if the page has no image, or one that cannot be decoded: a part of a page would mislead. */
export async function pdfSheet(page: PdfPage): Promise<Sheet | undefined> {
  const { OPS } = await getResolvedPDFJS();
  const paints = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const inPoints = page.getViewport({ scale: 1 });
  const view = page.getViewport({
    scale: SHEET_PIXELS / Math.max(inPoints.width, inPoints.height),
  });
  const steps = (await stepsOf(page, view.transform)).filter(({ operation }) =>
    paints.includes(operation),
  );
  if (steps.length === 0) return undefined;
  const [width, height] = [Math.ceil(view.width), Math.ceil(view.height)];
  const sheet = { data: Buffer.alloc(width * height, WHITE), width, height };
  for (const { given, matrix } of steps) {
    const image = await findImage(page, given[0]);
    if (!image?.data) return undefined;
    await paint(sheet, image, matrix);
  }
  return sheet;
}
