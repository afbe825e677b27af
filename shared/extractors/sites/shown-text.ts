import { tidy } from "../dom";
import { isField } from "../general/read-page";

const UNSEEN = "script, style, svg, button, .visually-hidden";

function textWithin(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.nodeValue ?? "";
  if (node.nodeType !== node.ELEMENT_NODE) return "";
  const element = node as Element;
  if (isField(element) || element.matches(UNSEEN)) return "";
  if (element.localName === "br") return "\n";
  // These sites draw emoji as pictures.
  const alt = element.getAttribute("alt") ?? "";
  if (element.localName === "img") return /^[^\p{L}]+$/u.test(alt) ? alt : "";
  const text = [...element.childNodes].map(textWithin).join("");
  return /^(?:p|li|h\d)$/.test(element.localName) ? `${text}\n` : text;
}

/** The text of a post or a bio, whose line breaks are the author's. */
export const shownText = (element: Element | null | undefined) =>
  (element ? textWithin(element) : "")
    .split("\n")
    .map(tidy)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

export const textIn = (root: ParentNode, selector: string) =>
  shownText(root.querySelector(selector));

export const textsIn = (root: ParentNode, selector: string) =>
  [...root.querySelectorAll(selector)].map(shownText).filter(Boolean);
