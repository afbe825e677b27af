import { expect, test } from "vitest";
import { KeywordIndex } from "./keyword-index";
import { correctTypos } from "./spelling";

test.each([
  { typed: "dreses", pages: ["We hem a dress.", "We dye dresses."], meant: "dresses" },
  { typed: "wasing", pages: ["We do waxing.", "We do waving."], meant: "waving" },
])("$typed is read as $meant, whichever page was read first", ({ typed, pages, meant }) => {
  for (const ordered of [pages, pages.toReversed()]) {
    const index = new KeywordIndex();
    for (const [id, text] of ordered.entries()) index.add(id, text);
    expect(correctTypos(typed, index)).toBe(meant);
  }
});
