import sharp, { type Sharp } from "sharp";
import { expect, test } from "vitest";
import { pdf, pdfText } from "@/tests/fixtures/files/files";
import { drawList, faxed, photograph, scanned } from "@/tests/fixtures/files/pictures";
import { readPicture } from "./read-picture";

const SLOW = { timeout: 120_000 };
const read = (bytes: Uint8Array, mostPages = 10) =>
  readPicture({ bytes, mostPages, patienceMs: 100_000 });
const amountsIn = (text: string) => text.match(/[£$€][\d.,]+/g);
const AMOUNTS = ["£28.00", "£47.50", "£19.00", "£86.00"];

test("a grainy photo of small print, askew and in shadow", SLOW, async () => {
  const list = await drawList(undefined, { font: "serif", size: 24 });
  const [{ text }] = (await read(await photograph(list, { degrees: -7, grain: 70, blur: 1.4 })))
    .pages;
  expect(text).toContain("| Restyle | 60 min | £47.50 |");
  expect(amountsIn(text)).toEqual(AMOUNTS);
});

test.each<[string, (image: Sharp) => Sharp]>([
  ["a phone's JPEG, held sideways", (it) => it.rotate(-90).withMetadata({ orientation: 6 }).jpeg()],
  ["a printer's CMYK JPEG", (it) => it.toColourspace("cmyk").jpeg({ progressive: true })],
  ["a 16-bit PNG", (it) => it.toColourspace("rgb16").png()],
  ["a PNG with no background", (it) => it.unflatten().png()],
  ["a GIF", (it) => it.gif()],
  ["a WebP", (it) => it.webp()],
  ["an AVIF", (it) => it.avif({ effort: 0 })],
])("%s gives the same prices", SLOW, async (_, save) => {
  const list = await drawList(undefined, { paper: "#fff" });
  const [{ text }] = (await read(await save(sharp(list)).toBuffer())).pages;
  expect(amountsIn(text)).toEqual(AMOUNTS);
});

test("a board with two lists side by side, and dots that lead to a price", SLOW, async () => {
  const rows = [
    "Espresso | €2,20 | Croissant | €2,80",
    "Latte | €3,60 | Brownie | €3,10",
    "",
    "",
    "Lunch of the day ................ €12,50",
  ];
  const board = await drawList(rows, { ink: "#eee", paper: "#243", columns: [80, 400, 660, 1020] });
  const [{ text }] = (await read(board)).pages;
  expect(text.split(/\n+/)).toEqual([
    "Espresso €2,20",
    "Latte €3,60",
    "Croissant €2,80",
    "Brownie €3,10",
    "Lunch of the day €12,50",
  ]);
});

test("a PDF's scans are read, whichever way up, and each other page is named", SLOW, async () => {
  const list = await drawList();
  const { pages, notices } = await read(
    pdf([
      pdfText("We fire the kiln on Fridays, after lunch.", 50, 700),
      await scanned(list, "-600 0 0 -800 600 800"),
      "",
      await faxed(list, { isStencil: true }),
      await faxed(list),
    ]),
    3,
  );
  expect(pages.map(({ number, text }) => [number, amountsIn(text)])).toEqual([
    [2, AMOUNTS],
    [4, AMOUNTS],
  ]);
  expect(notices).toEqual([
    expect.stringMatching(/^Page 1 .*ordinary text/),
    expect.stringMatching(/^Page 3 .*blank/),
    expect.stringMatching(/^Page 5 .*up to 3 scanned pages/),
  ]);
});

const blank = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "#ccc" } })
    .png()
    .toBuffer();

test.each<[string, () => Buffer | Promise<Buffer>, RegExp]>([
  ["a picture of nothing", () => blank(240, 30), /no print/],
  ["a picture cut short", async () => (await drawList()).subarray(0, 900), /damaged/],
  ["a PDF cut short", () => Buffer.from("%PDF-1.4\n1 0 obj"), /damaged/],
  ["a drawing", () => Buffer.from("<svg/>"), /not a PDF, or a PNG/],
])("%s is refused, with the cause", SLOW, async (_, make, cause) => {
  await expect(read(await make())).rejects.toThrow(cause);
});
