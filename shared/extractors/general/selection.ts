import { linesOf, toMarkdown } from "./lines";
import { pageReader } from "./read-page";

const openShadowRoots = (root: ParentNode): ShadowRoot[] =>
  [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
    shadowRoot ? [shadowRoot, ...openShadowRoots(shadowRoot)] : [],
  );

/** The ordinary range of a selection that lies within a shadow root is empty. */
function selectionInShadowRoot(document: Document, selection: Selection) {
  const shadowRoots = openShadowRoots(document);
  const [selected] = selection.getComposedRanges?.({ shadowRoots }) ?? [];
  const root = shadowRoots.find(
    (each) =>
      selected && each.contains(selected.startContainer) && each.contains(selected.endContainer),
  );
  if (!selected || !root) return undefined;
  const range = document.createRange();
  range.setStart(selected.startContainer, selected.startOffset);
  range.setEnd(selected.endContainer, selected.endOffset);
  return { holder: root.host, range };
}

export function selectedMarkdown(document: Document, url: URL) {
  const selection = document.getSelection();
  if (!selection?.rangeCount) return "";
  const { holder, range } = selectionInShadowRoot(document, selection) ?? {
    holder: document.body,
    range: selection.getRangeAt(0),
  };
  return toMarkdown(linesOf(pageReader(document, url)(holder, range)));
}
