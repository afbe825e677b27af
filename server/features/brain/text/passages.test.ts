import fc from "fast-check";
import { expect, test } from "vitest";
import { publicContextOf, splitIntoPassages } from "./passages";

const split = (markdown: string) => [...splitIntoPassages(markdown)];

test("a table's rows become lines that name their columns", () => {
  expect(
    split("# Salon\n## Prices\n| Cut | Price | Time |\n|---|--:|---|\n| Trim | £20 | 30 min |"),
  ).toEqual([{ headings: ["Salon", "Prices"], text: "- **Trim**: Price £20, Time 30 min" }]);
});

test("a table without a header keeps its first row", () => {
  expect(split("| Monday | 9 to 5 |\n|---|---|\n| Sunday | Closed |")).toEqual([
    { headings: [], text: "- **Monday**: 9 to 5\n- **Sunday**: Closed" },
  ]);
});

test("questions and bold lines start sections, and a heading alone is kept", () => {
  expect(split("**Delivery**\n\nFree.\n\n## Open daily\n\n## FAQ\n\nAny parking?\n\nYes.")).toEqual(
    [
      { headings: ["Delivery"], text: "Free." },
      { headings: [], text: "Open daily" },
      { headings: ["FAQ", "Any parking?"], text: "Yes." },
    ],
  );
});

test("no word is lost, and every passage fits an answer with its heading", () => {
  const word = fc.stringMatching(/^[a-z]{1,12}$/);
  const line = fc.record({
    mark: fc.constantFrom("", "\n", "# ", "### ", "- "),
    words: fc.array(word, { minLength: 1, maxLength: 300, size: "max" }),
    end: fc.constantFrom("", ".", "?"),
  });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const passages = split(
        lines.map(({ mark, words, end }) => mark + words.join(" ") + end).join("\n"),
      );
      const kept = new Set(
        passages.flatMap(({ headings, text }) => [...headings, text].join(" ").split(/\W+/)),
      );
      expect(lines.flatMap(({ words }) => words).filter((each) => !kept.has(each))).toEqual([]);
      for (const { headings, text } of passages) {
        expect(`**${headings.at(-1)}**\n\n${text}`.length).toBeLessThanOrEqual(900);
      }
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["file", ["Parking"]],
  ["sheet", ["Parking"]],
  ["video", ["Parking"]],
  ["page", ["Draft", "Parking"]],
])("a passage of a %s is introduced to visitors as %j", (kind, context) => {
  const passage = { kind, documentTitle: "Draft", headings: ["Parking"], text: "It is free." };
  expect(publicContextOf(passage)).toEqual(context);
});

test("opening hours without a header keep their first day, and lend it to no other", () => {
  expect(split("| Monday | Closed |\n| --- | --- |\n| Tue-Fri | 9am-5pm |")).toEqual([
    { headings: [], text: "- **Monday**: Closed\n- **Tue-Fri**: 9am-5pm" },
  ]);
});
