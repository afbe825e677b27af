import type { CapturedPage } from "@/shared/contracts/capture";
import { AppError } from "@/shared/errors";
import { captureAnyPage, titleOf } from "./general/capture-any-page";
import { linesOf, toMarkdown } from "./general/lines";
import { pageReader } from "./general/read-page";

const cannotCapture = (reason: string) => new AppError(400, "page_unreadable", reason);

const isPdfViewer = (document: Document) =>
  document.contentType === "application/pdf" ||
  document.querySelector('body > embed[type="application/pdf"]:only-child') !== null;

/** Reads a page without changing it: the live one in the extension, a parsed one on the server. */
export function capturePage(document: Document, url: URL): CapturedPage {
  if (isPdfViewer(document)) {
    throw cannotCapture("This is a PDF, not a web page. Copy its text into the Brain instead.");
  }
  const page = captureAnyPage(document, url);
  if (!page.textContent) throw cannotCapture("This page has no text to capture.");
  return page;
}

/** The current selection as Markdown. Nothing in it counts as clutter: the owner chose it. */
export function captureSelection(document: Document, url: URL): CapturedPage {
  const selection = document.getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const textContent = range && toMarkdown(linesOf(pageReader(document, url)(document.body, range)));
  if (!textContent) {
    throw cannotCapture("Select some of the page's text first. Text in a form is never captured.");
  }
  return { title: titleOf(document, url), textContent, facts: "" };
}
