import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";

const pages = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const tokensOf = (page: string) => new MarkdownIt().parse(readFileSync(page, "utf8"), {});

/** The names that GitHub gives to a page's headings. */
function anchorsOf(page: string) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
}

/** A page's links and pictures, without those on other sites or on the running server. */
function linksOf(page: string) {
  return tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .map(String)
    .filter((link) => !/^(?:[a-z]+:|\/)/.test(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split("#");
      return { link, anchor, file: path ? join(dirname(page), path) : page };
    });
}

test.each(pages)("every link in %s leads somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("the manual's index lists every page", () => {
  const listed = new Set(linksOf("docs/README.md").map(({ file }) => file));
  expect(pages.filter((page) => page.startsWith("docs") && !listed.has(page))).toEqual([
    "docs/README.md",
  ]);
});
