import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { anyDamage, textOrReason } from "@/tests/fixtures/files/damage";
import { docx, pdf, PDF_SCAN, pdfText, sampleFile, xlsx } from "@/tests/fixtures/files/files";
import { read, textOf } from "@/tests/support/read-file";
import { readFile } from "./read-file";

const CSV = sampleFile("classes.csv").toString();
const TABLE = [
  "| Class | Teacher | Starts | Places | Price |",
  "| --- | --- | --- | --- | --- |",
  "| Wheel taster | Zoë Müller | 2027-03-14 | 8 | £45.00 |",
  "| Glazing, part two | José Peña | 2027-04-02 | 12 | £120.50 |",
  "| Raku weekend | Hélène Côté | 2027-05-22 | 6 | £1,250.00 |",
];
const ROWS = TABLE.toSpliced(1, 1).map((line) => line.slice(2, -2).split(" | "));

describe("text and tables", () => {
  const encodings = ["utf-8", "utf-16le", "utf-16be", "utf-32le", "windows-1252"];
  const anySaving = fc.record({
    encoding: fc.constantFrom(...encodings),
    addBOM: fc.boolean(),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    delimiter: fc.constantFrom(",", ";", "\t", "|", ", "),
    quotesAll: fc.boolean(),
    title: fc.constantFrom("", "Spring classes"),
    margin: fc.constantFrom([], [""]),
  });

  test("a table and a text read the same however they were saved", () =>
    fc.assert(
      fc.asyncProperty(
        anySaving,
        async ({ encoding, addBOM, lineEnd, delimiter, quotesAll, title, margin }) => {
          const save = (text: string) =>
            iconv.encode(text.replaceAll("\n", lineEnd), encoding, { addBOM });
          const quote = (cell: string) =>
            quotesAll || cell.includes(delimiter.charAt(0)) ? `"${cell}"` : cell;
          const lines = [[title], [], ...ROWS, []].map((row) =>
            [...margin, ...row].map(quote).join(delimiter),
          );
          expect(await textOf("a.csv", save(lines.join("\n")))).toBe(
            `${title}\n\n${TABLE.join("\n")}`.trim(),
          );
          const prose = sampleFile("studio.txt").toString();
          expect(await textOf("a.txt", save(prose))).toBe(prose.trim());
        },
      ),
    ));

  test.each([
    ["windows-1251", "Стрижка стоит тысячу рублей, запись по телефону каждый день."],
    ["shift_jis", "カットの料金は三千円です。ご予約はお電話でお願いします。"],
    ["windows-1256", "سعر قص الشعر خمسون ريالا، احجز بالهاتف كل يوم."],
    ["windows-1252", "Haircut £25\nBeard trim £12"],
    ["windows-1252", "Crème brûlée 7 €\nCafé 2 €"],
    ["utf-8", "BMX hire is £20 a day."],
    ["koi8-r", "Стрижка стоит тысячу рублей, запись по телефону."],
    ["euc-jp", "カットの料金は三千円です。ご予約はお電話でお願いします。"],
    ["gbk", "理发的价格是五十元，请打电话预约。"],
    ["big5", "理髮的價格是五十元，請打電話預約。"],
    ["euc-kr", "커트 요금은 만원입니다. 전화로 예약해 주세요."],
    ["windows-1253", "Το κούρεμα κοστίζει δέκα ευρώ κάθε μέρα"],
    ["windows-1255", "תספורת עולה חמישים שקלים בכל יום"],
  ])("%s is recognised", async (encoding, text) => {
    expect(await textOf("a.txt", iconv.encode(text, encoding))).toBe(text);
  });

  test("an accent at the end of a long file counts", async () => {
    const text = `${"A mug is twelve.\n".repeat(20_000)}The café opens at nine.`;
    expect(await textOf("a.txt", iconv.encode(text, "windows-1252"))).toContain("The café opens");
  });

  test.each([
    ["Excel's separator hint", `sep=,\n${CSV}`],
    ["a date that lost its format", CSV.replace("2027-03-14", "46460")],
    ["a header repeated for a new page", CSV.replace("Raku", `${CSV.split("\n")[0]}\nRaku`)],
    ["a gap between rows", CSV.replace("Raku", ",,,,\nRaku")],
  ])("%s changes nothing", async (_, csv) => {
    expect(await textOf("a.csv", csv)).toBe(TABLE.join("\n"));
  });

  test("a header with an empty corner still names the columns", async () => {
    expect(await textOf("a.csv", "Prices\n,Adult,Child\nTaster,£45,£20\nCourse,£200,£90")).toBe(
      "Prices\n\n|  | Adult | Child |\n| --- | --- | --- |\n| Taster | £45 | £20 |\n| Course | £200 | £90 |",
    );
  });

  test("a second table keeps its own column names, and a list without any loses no row", async () => {
    expect(await textOf("a.csv", `${CSV}\nRoom,Hourly\nKiln,22`)).toContain(
      "\n\n| Room | Hourly |\n| --- | --- |\n| Kiln | 22 |",
    );
    expect(await textOf("a.csv", "Tea;4,50\nA|B;3,00")).toBe(
      "|  |  |\n| --- | --- |\n| Tea | 4,50 |\n| A\\|B | 3,00 |",
    );
  });

  test.each(["welcome.srt", "welcome.vtt"])("%s gives its words, once", async (name) => {
    expect(await textOf(name, sampleFile(name))).toBe(
      "Welcome to the studio, I’m Zoë. A taster costs £45 and lasts two hours.",
    );
  });

  test("a saved page loses its menu, its scripts and links that lead nowhere", async () => {
    const html = `<nav><a href="/">Home</a></nav><main><p>See <a href="prices.html">prices</a> or <a href="https://pottery.example/book">book</a> a class.</p><script>track()</script></main>`;
    expect(await textOf("a.html", html)).toBe(
      "See prices or [book](https://pottery.example/book) a class.",
    );
  });
});

const WORKBOOK = xlsx([
  {
    name: "Classes",
    before: '<cols><col min="6" max="6" hidden="1"/></cols>',
    after: '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>',
    rows: [
      ["Class", "Date", "Time", "Price", "Off", "Our cost"],
      ["Raku", [46460, "m/d/yy"], [0.75, "h:mm AM/PM"], [1250, "£#,##0.00"], [0.1, "0%"], "£7"],
      ["", [46461.5, "dd.mm.yyyy hh:mm"], "", [4.5, "#,##0.00\\ [$€-407]"], [0.1 + 0.2, "General"]],
    ],
  },
  { name: "Wages", state: "hidden", rows: [["Zoë", "£30"]] },
]);
const WORD = docx("Coaching packs", [
  ["Pack", "Price"],
  ["Five sessions", "£400"],
]);
const PRICE_LIST = pdf([
  pdfText("Prices", 50, 750, 20) +
    pdfText("Wheel taster, two hours", 50, 700) +
    pdfText("Raku weekend", 50, 685) +
    pdfText("£45", 400, 700) +
    pdfText("£180", 400, 685),
  PDF_SCAN,
]);

describe("documents", () => {
  test("a hidden row is left out of its table, and the owner is told", async () => {
    const rows = [
      ["Class", "Price"],
      ["Raku", "£45"],
      ["Staff rate", "£5"],
      ["Wheel", "£30"],
    ];
    expect(await read("a.xlsx", xlsx([{ name: "Sheet1", rows, hiddenRow: 2 }]))).toEqual({
      textContent: "| Class | Price |\n| --- | --- |\n| Raku | £45 |\n| Wheel | £30 |",
      notice: "Left out: hidden or filtered rows.",
    });
  });

  test("a workbook reads as it is shown, without what is hidden", async () => {
    const { textContent, notice } = await read("a.xlsx", WORKBOOK);
    expect(textContent.split("\n")).toEqual([
      "## Classes",
      "",
      "| Class | Date | Time | Price | Off |",
      "| --- | --- | --- | --- | --- |",
      "| Raku | 2027-03-14 | 18:00 | £1,250.00 | 10% |",
      "| Raku | 2027-03-15 12:00 |  | 4.50 € | 0.3 |",
    ]);
    expect(notice).toBe("Left out: hidden columns, hidden sheets.");
  });

  test.each([
    ["dd/mm/yyyy", 46460, false],
    ["[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", 46460, false],
    ["d-mmm-yy", 44998, true],
  ])("a date in the format %s is written year first", async (format, days, date1904) => {
    const book = xlsx(
      [
        {
          name: "Sheet1",
          rows: [
            ["Class", "On"],
            ["Raku", [days, format]],
          ],
        },
      ],
      { date1904 },
    );
    expect(await textOf("a.xlsx", book)).toContain("| Raku | 2027-03-14 |");
  });

  test("a Word table keeps its rows, whatever the file is called", async () => {
    expect(await textOf("a.pdf", WORD)).toBe(
      "Coaching packs\n\n| Pack | Price |\n| --- | --- |\n| Five sessions | £400 |",
    );
  });

  test("a PDF keeps each price with its item, and names the page that is a scan", async () => {
    expect(await read("a.pdf", PRICE_LIST)).toEqual({
      textContent: "## Prices\n\nWheel taster, two hours £45\nRaku weekend £180",
      notice: "Page 2 was skipped: it is a scanned image, with no text.",
      hasScannedPages: true,
    });
  });
});

const oldOffice = (stream: string) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

test.each([
  ["scan.pdf", pdf([PDF_SCAN + pdfText("1", 300, 20)]), /scanned/],
  ["locked.pdf", pdf([pdfText("Wages", 50, 50)], { isLocked: true }), /password/],
  ["locked.xlsx", oldOffice("EncryptedPackage"), /password/],
  ["old.doc", oldOffice("WordDocument"), /older Office format/],
  ["cut.pdf", PRICE_LIST.subarray(0, 200), /PDF is damaged/],
  ["cut.docx", WORD.subarray(0, 100), /Word document is damaged/],
  ["huge.docx", docx("a".repeat(1_000_001)), /unpacks to over the limit of 1 MB/],
  ["open.csv", 'Item,Price\n"Tea,3\nCake,4', /quotation mark in row 2/],
  ["photo.jpg", Buffer.from("ffd8ff", "hex"), /read as a picture/],
  ["photo.heic", "\0\0\0\x18ftypheic", /Save it as JPEG/],
  ["drawing.psd", "8BPS", /can't read this kind/],
  ["binary.txt", WORD.subarray(4), /damaged/],
  ["blank.txt", " \n", /no text/],
  ["empty.md", "", /empty/],
])("%s is refused, with the cause", async (name, content, cause) => {
  await expect(read(name, content)).rejects.toThrow(cause);
});

// PDFs are damaged in upload-document.test.ts, since their reader needs its own thread.
test.each<[string, Buffer]>([
  ["a.docx", WORD],
  ["a.xlsx", WORKBOOK],
  ["a.html", Buffer.from("<main><h1>Prices</h1><table><tr><td>Tea<td>£3</table></main>")],
  ...["classes.csv", "studio.txt", "welcome.srt", "welcome.vtt"].map((name): [string, Buffer] => [
    name,
    sampleFile(name),
  ]),
])("a damaged %s gives text or a reason, and never a crash", (name, whole) =>
  fc.assert(
    fc.asyncProperty(anyDamage, fc.boolean(), async (damage, isInside) => {
      const damageParts = () =>
        zipSync(
          Object.fromEntries(
            Object.entries(unzipSync(whole)).map(([part, xml]) => [part, damage(xml)]),
          ),
        );
      const bytes = isInside && name.endsWith("x") ? damageParts() : damage(whole);
      expect(await textOrReason(read(name, bytes))).toMatch(/[\p{L}\p{N}]/u);
    }),
    { numRuns: 40 },
  ),
);

test.each([
  ["prices.xlsx", xlsx([{ name: "Prices", rows: Array(900).fill(["Mug"]), after: "<torn" }])],
  ["prices.csv", `${"Mug,12\n".repeat(900)}"never closed`],
  ["prices.docx", docx(...Array(900).fill("Mug"), "<torn")],
  ["prices.pdf", pdf(Array(200).fill(pdfText("A mug costs twelve", 50, 700)))],
])("%s is refused where it passes the limit on text, without reading on", async (name, content) => {
  const source = { name, bytes: Buffer.from(content), unpackedLimitMb: 1, textLimitMb: 0.001 };
  await expect(readFile(source)).rejects.toThrow("can hold up to 0.001 MB of text");
});

const STOCK = unzipSync(
  xlsx([{ name: "Stock", rows: Array.from({ length: 10_000 }, (_, n) => [`Mug ${n}`, n]) }]),
);

/** The workbook with its sheet first, and that sheet's entry in the archive's directory. */
function packStock() {
  const [sheet] = Object.keys(STOCK).filter((name) => name.includes("worksheets/"));
  const bytes = Buffer.from(zipSync({ [sheet]: STOCK[sheet], ...STOCK }));
  return { bytes, entry: bytes.subarray(bytes.lastIndexOf(sheet) - 46) };
}

test("a workbook past the limit on text is refused before the rest of it is unpacked", async () => {
  const { bytes, entry } = packStock();
  const source = { name: "stock.xlsx", bytes, unpackedLimitMb: 10 };
  expect((await readFile({ ...source, textLimitMb: 1 })).textContent).toContain("| Mug 9999 |");

  // With its packed length halved, unpacking the whole sheet fails.
  entry.writeUInt32LE(entry.readUInt32LE(20) >> 1, 20);
  await expect(readFile({ ...source, textLimitMb: 1 })).rejects.toThrow("damaged");
  await expect(readFile({ ...source, textLimitMb: 0.001 })).rejects.toThrow("can hold up to");
});

test("a part that is larger than it says cannot pass the limit on unpacking", async () => {
  const { bytes, entry } = packStock();
  entry.writeUInt32LE(100, 24);
  const source = { name: "stock.xlsx", bytes, unpackedLimitMb: 10, textLimitMb: 1 };
  await expect(readFile(source)).rejects.toThrow("damaged");
});
