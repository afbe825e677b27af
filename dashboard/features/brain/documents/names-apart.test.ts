import { expect, test } from "vitest";
import { withNamesApart } from "./names-apart";

test("files of one name in one drop each keep their text, under a name of their own", async () => {
  const names = ["a.b.csv", "a.b.csv", "notes", "notes", "é.txt", "e\u0301.txt", "a.b.csv"];
  const files = withNamesApart(names.map((name, index) => new File([String(index)], name)));
  expect(files.map(({ name }) => name)).toEqual([
    "a.b.csv",
    "a.b (file 2).csv",
    "notes",
    "notes (file 2)",
    "é.txt",
    "é (file 2).txt",
    "a.b (file 3).csv",
  ]);
  expect((await Promise.all(files.map((file) => file.text()))).join("")).toBe("0123456");
});
