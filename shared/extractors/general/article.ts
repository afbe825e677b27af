import { Readability } from "@mozilla/readability";
import { metaContent } from "../dom";
import { hasType, linkedData } from "../json";
import { type Box, type Content, contains, isBox, textOf, withChildren } from "./box";
import { PRICE } from "./prices";

/** Site builders call many a service page an article. Readability must agree on this much of it. */
const LEAST_KEPT = 0.7;

export const isArticle = (document: Document) =>
  metaContent(document, "article:published_time") !== "" ||
  linkedData(document).some((thing) => hasType(thing, /^(?:BlogPosting|NewsArticle|Article)$/));

/** Readability changes the document that it is given, so it gets one built from our copy. */
function chosenByReadability(document: Document, root: Box) {
  const copy = document.implementation.createHTMLDocument("");
  const boxes: Box[] = [];
  function toNode(content: Content): Node {
    if (!isBox(content)) return copy.createTextNode(content);
    const element = copy.createElement(
      /^(?!body)[a-z\d]+$/.test(content.tag) ? content.tag : "div",
    );
    element.setAttribute("data-box", String(boxes.push(content) - 1));
    element.className = content.names;
    for (const child of content.children) element.append(toNode(child));
    return element;
  }
  copy.body.append(toNode(root));

  const options = { charThreshold: 1, serializer: (node: Node) => node as Element };
  const chosen = new Readability(copy, options).parse()?.content?.querySelectorAll("[data-box]");
  return new Set([...(chosen ?? [])].map((each) => boxes[Number(each.getAttribute("data-box"))]));
}

/** Drops what surrounds an article, but never its title or a price. */
export function narrowToArticle(document: Document, root: Box) {
  const chosen = chosenByReadability(document, root);
  const isWanted = (box: Box) => chosen.has(box) || box.tag === "h1";
  function narrow(box: Box): Box[] {
    if (isWanted(box)) return [box];
    if (!contains(box, isWanted)) return PRICE.test(textOf(box)) ? [box] : [];
    return [withChildren(box, box.children.filter(isBox).flatMap(narrow))];
  }
  const [article] = narrow(root);
  return article && article.length >= root.length * LEAST_KEPT ? article : root;
}
