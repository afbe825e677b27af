import { metaContent, tidy, titleOf } from "../dom";
import { type Box, contains, textOf, without } from "../general/box";
import { linesOf, toMarkdown } from "../general/lines";
import { pageReader } from "../general/read-page";
import { isOn, type Site } from "./site";

const PAGE_END = /^(?:Last updated\b.{0,40}|Was this helpful\?)$/;

const isPagerLabel = (box: Box) => /^(?:Previous|Next)$/.test(textOf(box).trim());

const isFurniture = (box: Box) =>
  box.tag === "nav" ||
  (box.tag === "button" && !box.isToggle) ||
  (box.tag === "p" && PAGE_END.test(tidy(textOf(box)))) ||
  (box.tag === "a" && contains(box, isPagerLabel));

export const gitbook: Site = {
  name: "GitBook",
  // Most books are on their owner's domain.
  matches: (url, document) =>
    isOn(url, "gitbook.io") || metaContent(document, "generator").startsWith("GitBook"),

  extract(document, url) {
    const main = document.querySelector("main");
    if (!main) return undefined;
    const textContent = toMarkdown(linesOf(without(pageReader(document, url)(main), isFurniture)));
    return textContent ? { title: titleOf(document, url), textContent, facts: "" } : undefined;
  },
};
