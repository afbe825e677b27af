import { JSDOM, VirtualConsole } from "jsdom";
import { captureAnyPage } from "@/shared/extractors/general/capture-any-page";
import { linesOf, toMarkdown } from "@/shared/extractors/general/lines";
import { pageReader } from "@/shared/extractors/general/read-page";
import { pageText } from "@/shared/extractors/page-text";

/** A file has no address, and against this one a relative link is left as plain words. */
const NOWHERE = new URL("about:blank");

const parse = (html: string) =>
  new JSDOM(html, { virtualConsole: new VirtualConsole() }).window.document;

/** A saved web page, without its menus and banners. */
export const readSavedPage = (html: string) => pageText(captureAnyPage(parse(html), NOWHERE));

/** All of a document, in which nothing is clutter. */
export function htmlToMarkdown(html: string) {
  const document = parse(html);
  return toMarkdown(linesOf(pageReader(document, NOWHERE)(document.body)));
}
