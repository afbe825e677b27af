// One page as grey pixels, made ready for recognition.
import sharp, { type Sharp } from "sharp";
import { MOST_PIXELS } from "@/server/platform/files/picture-formats";
import { sumOf } from "@/shared/money/order-total";
import { unreadable } from "../files/unreadable";

/** About 200 dots an inch for A4, at which small print is still read. */
export const SHEET_PIXELS = 2400;
export const WHITE = 255;
/** The light is measured over patches that are this many times smaller than the sheet. */
const PATCHES = 60;
const PATCHES_IN_A_MEDIAN = 7;
/** Grain is taken to reach this many times as far from the paper as a usual pixel does. */
const GRAIN_REACH = 4;
const MOST_DEGREES_ASKEW = 15;
const STEPS_IN_A_DEGREE = 5;
/** Measuring needs only every so manyth pixel. */
const SAMPLE = 7;

export interface Sheet {
  data: Buffer;
  width: number;
  height: number;
}

export const asImage = ({ data, width, height }: Sheet) =>
  sharp(data, { raw: { width, height, channels: 1 } });

export async function toSheet(image: Sharp): Promise<Sheet> {
  const grey = image.flatten({ background: "white" }).greyscale();
  const { data, info } = await grey.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Upright, as the camera's own note says that it was held. */
export const photoSheet = (bytes: Buffer) =>
  toSheet(
    sharp(bytes, { limitInputPixels: MOST_PIXELS })
      .rotate()
      .resize(SHEET_PIXELS, SHEET_PIXELS, { fit: "inside" }),
  ).catch(() => {
    throw unreadable(`That picture is damaged, or has over ${MOST_PIXELS / 1e6} megapixels.`);
  });

/** Dark ink on white, whatever shadow lay on the paper, and even if it was chalk on a board. */
export async function evenlyLit(sheet: Sheet): Promise<Sheet> {
  const { width, height } = sheet;
  const patches = await toSheet(asImage(sheet).resize(PATCHES, PATCHES, { fit: "fill" }));
  const paper = await toSheet(asImage(patches).median(PATCHES_IN_A_MEDIAN));
  const { data: light } = await toSheet(asImage(paper).resize(width, height, { fit: "fill" }));
  const { data: ink } = await toSheet(asImage(sheet).blur(1.4));
  const strays = Array.from(
    { length: Math.floor(ink.length / SAMPLE) },
    (_, at) => (ink[at * SAMPLE] ?? 0) - (light[at * SAMPLE] ?? 0),
  );
  // Ink is what strays furthest from its paper, so the cubes' sum has its sign.
  const isChalk = sumOf(strays, (stray) => stray ** 3) > 0;
  const grain = GRAIN_REACH * (Uint8Array.from(strays, Math.abs).sort()[strays.length >> 1] ?? 0);
  const data = Buffer.alloc(ink.length);
  for (let at = 0; at < ink.length; at++) {
    const value = isChalk ? WHITE - (ink[at] ?? 0) : (ink[at] ?? 0);
    const around = isChalk ? WHITE - (light[at] ?? 0) : (light[at] ?? 0);
    data[at] = Math.min(WHITE, (WHITE * (value + 1)) / Math.max(1, around - grain));
  }
  return toSheet(asImage({ data, width, height }).normalise({ lower: 0, upper: 100 }));
}

/** Turned so that its lines are level, which is when its ink crowds into the fewest rows. */
export function straightened(sheet: Sheet) {
  const { data, width, height } = sheet;
  const inked: number[] = [];
  for (let at = 0; at < data.length; at += SAMPLE)
    if ((data[at] ?? 0) < WHITE * 0.7) inked.push(at);
  let [best, mostCrowded] = [0, 0];
  const lastStep = MOST_DEGREES_ASKEW * STEPS_IN_A_DEGREE;
  for (let step = -lastStep; step <= lastStep; step++) {
    const slope = Math.tan((step / STEPS_IN_A_DEGREE / 180) * Math.PI);
    const rows = new Uint32Array(height + 2 * width);
    for (const at of inked) {
      const row = Math.floor(at / width) + width - Math.round((at % width) * slope);
      rows[row] = (rows[row] ?? 0) + 1;
    }
    const crowding = rows.reduce((sum, count) => sum + count ** 2, 0);
    if (crowding > mostCrowded) [best, mostCrowded] = [step / STEPS_IN_A_DEGREE, crowding];
  }
  return toSheet(asImage(sheet).rotate(-best, { background: "white" }));
}
