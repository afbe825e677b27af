import type { CapturedPage } from "@/shared/contracts/capture";
import { isArticle, narrowToArticle } from "./article";
import { titleOf } from "../dom";
import { removeClutter } from "./clutter";
import { findFacts } from "./facts";
import { linesOf, toMarkdown } from "./lines";
import { pageReader } from "./read-page";

export function captureAnyPage(document: Document, url: URL): CapturedPage {
  const page = pageReader(document, url)(document.body ?? document.documentElement);
  // A page that is nothing but links or a form is still better kept than refused.
  const content = removeClutter(page);
  const textContent =
    toMarkdown(linesOf(isArticle(document) ? narrowToArticle(document, content) : content)) ||
    toMarkdown(linesOf(page));
  return {
    title: titleOf(document, url),
    textContent,
    facts: findFacts(document, page, textContent),
  };
}
