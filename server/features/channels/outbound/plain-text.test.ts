import fc from "fast-check";
import { expect, test } from "vitest";
import { splitText, toPlainText } from "./plain-text";

test("Markdown becomes the text that it shows, and a link keeps its address", () => {
  const markdown =
    "**Clay** is 2\\*3.\n\n- [Prices](https://example.com/p)\n- [0117 496 0123](tel:01174960123)";
  expect(toPlainText(markdown)).toBe(
    "Clay is 2*3.\n\n- Prices (https://example.com/p)\n- 0117 496 0123",
  );
});

test("split text fits, and loses no word or character", () => {
  const texts = fc.array(
    fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom(" ", ". ", "\n\n")),
  );
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 60 }), (units, most) => {
      const text = units.join("");
      const pieces = splitText(text, (piece) => Buffer.byteLength(piece) <= most);
      expect(
        pieces.filter((piece) => Buffer.byteLength(piece) > most || !piece.isWellFormed()),
      ).toEqual([]);
      expect(pieces.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
  );
});

test("a link stays whole", () => {
  const link = "https://example.com/a.b?c=d";
  expect(splitText(`Open this link: ${link}`, (piece) => piece.length <= 30)).toEqual([
    "Open this link:",
    link,
  ]);
});
