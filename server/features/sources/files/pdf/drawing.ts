// What a page draws besides its text: the rules of a table, a line through a price, a form's entries.
import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { TICKED, UNTICKED } from "@/shared/extractors/general/marks";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<Pdf["getPage"]>>;

export interface Rule {
  left: number;
  right: number;
  y: number;
}

export type Matrix = number[];

// Without this, which Node 20 lacks, PDF.js stops listing a page's drawing at its first font.
if (!("transferToFixedLength" in ArrayBuffer.prototype))
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    },
  });

/** Points. Anything thicker is a band of colour. */
const THICKEST_RULE = 2.5;
/** How many numbers follow each of PDF.js's steps of a path: move, line, curve, quadratic, close. */
const NUMBERS_IN_STEP = [2, 2, 6, 4, 0];

export function multiply(
  [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix,
  inner: Matrix,
): Matrix {
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = inner;
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ];
}

export function pointAt(matrix: Matrix, x = 0, y = 0) {
  const [placedX = 0, placedY = 0] = multiply(matrix, [1, 0, 0, 1, x, y]).slice(4);
  return { x: placedX, y: placedY };
}
type Point = ReturnType<typeof pointAt>;

function shapesIn(path: ArrayLike<number>, matrix: Matrix) {
  const shapes: Point[][] = [];
  for (let at = 0; at < path.length; at += 1 + (NUMBERS_IN_STEP[path[at] ?? 0] ?? 0)) {
    const end = at + (NUMBERS_IN_STEP[path[at] ?? 0] ?? 0);
    if (path[at] === 0) shapes.push([]);
    if (end > at) shapes.at(-1)?.push(pointAt(matrix, path[end - 1], path[end]));
  }
  return shapes;
}

/** A flat shape is one rule. An outline has one for each level side. */
function rulesOf(shape: Point[], isOutline: boolean): Rule[] {
  const [xs, ys] = [shape.map(({ x }) => x), shape.map(({ y }) => y)];
  const [top, bottom] = [Math.max(...ys), Math.min(...ys)];
  if (top - bottom <= THICKEST_RULE)
    return [{ left: Math.min(...xs), right: Math.max(...xs), y: (top + bottom) / 2 }];
  if (!isOutline || shape.length < 3) return [];
  return shape.flatMap((point, index) => rulesOf([point, shape.at(index - 1) ?? point], false));
}

/** Each step of a page's drawing, and its place. `view` turns the page's own coordinates into those in which it is shown. */
export async function stepsOf(page: PdfPage, view: Matrix) {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({
    annotationMode: AnnotationMode.DISABLE,
  });
  const saved: Matrix[] = [];
  let matrix = view;
  return fnArray.map((operation, index) => {
    const given = (argsArray[index] ?? []) as unknown[];
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd)
      matrix = saved.pop() ?? view;
    if (operation === OPS.transform) matrix = multiply(matrix, given as Matrix);
    if (operation === OPS.paintFormXObjectBegin && given[0])
      matrix = multiply(matrix, given[0] as Matrix);
    return { operation, given, matrix };
  });
}

export async function readDrawing(page: PdfPage, view: Matrix) {
  const { OPS } = await getResolvedPDFJS();
  const rules: Rule[] = [];
  /** By font and letter, so that a part of a text can be placed. */
  const widths = new Map<string, number>();
  let font = "";

  for (const { operation, given, matrix } of await stepsOf(page, view)) {
    if (operation === OPS.setFont) font = String(given[0]);
    if (operation === OPS.showText)
      for (const glyph of given[0] as (number | { unicode: string; width: number })[])
        if (typeof glyph === "object") widths.set(font + glyph.unicode, glyph.width);
    if (operation === OPS.constructPath && given[0] !== OPS.endPath) {
      const isOutline = given[0] !== OPS.fill && given[0] !== OPS.eoFill;
      const [path] = given[1] as (ArrayLike<number> | null)[];
      // A rule has few corners, and a drawing can have thousands.
      for (const shape of shapesIn(path ?? [], matrix))
        if (shape.length <= 6) rules.push(...rulesOf(shape, isOutline));
    }
  }
  return { rules: rules.filter(({ left, right }) => right - left > THICKEST_RULE), widths };
}

export async function hasPicture(page: PdfPage) {
  const { OPS } = await getResolvedPDFJS();
  const paints = new Set([
    OPS.paintImageXObject,
    OPS.paintInlineImageXObject,
    OPS.paintImageMaskXObject,
  ]);
  return (await page.getOperatorList()).fnArray.some((operation) => paints.has(operation));
}

interface Annotation {
  subtype: string;
  rect: number[];
  quadPoints?: ArrayLike<number> | null;
  hidden?: boolean;
  password?: boolean;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  contentsObj?: { str: string };
}

function wordsOf(annotation: Annotation) {
  const { subtype, fieldType, fieldValue, options, exportValue, buttonValue } = annotation;
  if (annotation.hidden || annotation.password) return "";
  if (subtype === "FreeText") return annotation.contentsObj?.str ?? "";
  if (annotation.checkBox || annotation.radioButton)
    return fieldValue === (exportValue ?? buttonValue) && fieldValue !== "Off" ? TICKED : UNTICKED;
  const values = fieldType === "Tx" || fieldType === "Ch" ? [fieldValue ?? []].flat() : [];
  return values
    .map((value) => options?.find((each) => each.exportValue === value)?.displayValue ?? value)
    .join(", ");
}

/** What was typed into a form or onto the page, and what was crossed out on it afterwards. */
export async function readAnnotations(page: PdfPage, view: Matrix) {
  const annotations = (await page.getAnnotations()) as Annotation[];
  function areaOf([x1, y1, x2, y2]: number[]) {
    const [a, b] = [pointAt(view, x1, y1), pointAt(view, x2, y2)];
    return {
      left: Math.min(a.x, b.x),
      right: Math.max(a.x, b.x),
      y: (a.y + b.y) / 2,
      top: Math.max(a.y, b.y),
    };
  }
  const strikes = annotations.flatMap(({ subtype, quadPoints, rect }) => {
    if (subtype !== "StrikeOut") return [];
    const corners = Array.from(quadPoints ?? []);
    const quads = Array.from({ length: corners.length / 8 }, (_, index) =>
      corners.slice(index * 8, index * 8 + 8),
    );
    return quads.length > 0 ? quads.map((quad) => areaOf(quad.toSpliced(2, 4))) : areaOf(rect);
  });
  const entries = annotations.map((each) => ({ text: wordsOf(each), ...areaOf(each.rect) }));
  return { strikes, entries: entries.filter(({ text }) => text.trim()) };
}
