import { analyse } from "chardet";
import iconv from "iconv-lite";

const BYTE_ORDER_MARKS = {
  fffe0000: "utf-32le",
  "0000feff": "utf-32be",
  efbbbf: "utf-8",
  fffe: "utf-16le",
  feff: "utf-16be",
};
const SAMPLE_BYTES = 65_536;
/** Commonest first, since a tie goes to the earlier one. */
const LATIN_ENCODINGS = ["windows-1252", "macintosh", "windows-1250", "cp850"];
const OTHER_SCRIPTS = /^(?:Shift_JIS|EUC-|GB18030|Big5|KOI8|windows-125[1356]|ISO-8859-[5-8])/;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Without a mark, UTF-16 shows by the zero that is half of each space, digit and line end. */
function unmarkedUtf16(sample: Buffer) {
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) < sample.length / 20) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** A stray byte from another encoding does not stop a file from being UTF-8. */
function isUtf8(bytes: Buffer) {
  const text = bytes.toString();
  const faults = count(text, /\uFFFD/g);
  return faults === 0 || faults * 2 < count(text, /[\u0080-\uFFFC]/g);
}

/** Signs of a wrong guess: symbols or capitals inside words, letters against figures, rare marks. */
const ODDITIES = [
  /\p{L}[^\p{L}\p{ASCII}’–—…´\s](?=\p{L})/gu,
  /\p{Ll}(?=[^\P{Lu}A-Z])|[^\P{Ll}a-z](?=\p{Lu})/gu,
  /[^\P{L}A-Za-zºªµ](?=\d)|\d ?[^\P{Lu}A-Z](?!\p{L})/gu,
  /[^\p{L}\p{ASCII}’‘“”„–—…€£¥°«»¿¡§©®™•½×\s]|[ƒˆ]/gu,
];

function guessLegacy(sample: Buffer) {
  const bytewise = sample.toString("latin1");
  // In other scripts whole words are beyond ASCII. Latin text has an accent here and there.
  const inRuns = bytewise.match(/[\x80-\xff]{3,}/g)?.join("").length ?? 0;
  if (inRuns * 3 > count(bytewise, /[\x80-\xff]/g)) {
    const detected = analyse(sample).find(({ name }) => OTHER_SCRIPTS.test(name));
    if (detected && iconv.encodingExists(detected.name)) return detected.name;
  }
  const oddities = LATIN_ENCODINGS.map((encoding) => {
    const text = iconv.decode(sample, encoding);
    return ODDITIES.reduce((sum, pattern) => sum + count(text, pattern), 0);
  });
  return LATIN_ENCODINGS[oddities.indexOf(Math.min(...oddities))] ?? "windows-1252";
}

/** A text file in whatever encoding it was saved, with plain line ends and spaces. */
export function decodeFile(bytes: Buffer) {
  const opening = bytes.toString("hex", 0, 4);
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const encoding =
    Object.entries(BYTE_ORDER_MARKS).find(([mark]) => opening.startsWith(mark))?.[1] ??
    unmarkedUtf16(sample) ??
    (isUtf8(bytes) ? "utf-8" : guessLegacy(sample));
  return tidyText(iconv.decode(bytes, encoding));
}

export const tidyText = (text: string) =>
  text
    // oxlint-disable-next-line no-control-regex -- padding, and DOS's end-of-file mark
    .replace(/[\0\x1A\uFEFF\u200B]/g, "")
    .normalize()
    .replace(/\r*\n|[\r\f\v\u2028\u2029]/g, "\n")
    .replace(/[\u00A0\u202F]/g, " ");

export const looksBinary = (text: string) =>
  count(text.slice(0, SAMPLE_BYTES), /[^\P{Cc}\n\t]|\uFFFD/gu) * 50 >
  Math.min(text.length, SAMPLE_BYTES);
