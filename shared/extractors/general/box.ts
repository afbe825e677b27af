/** An element, copied out of the page so that it can be weighed and pruned freely. */
export interface Box {
  tag: string;
  role: string;
  /** The words of its id and classes, in lower case and spaced: "site footer". */
  names: string;
  href?: string;
  /** What a table's cell covers. */
  span?: { rows: number; columns: number };
  /** It opens an accordion or a tab, so its text names what follows. */
  isToggle: boolean;
  /** The browser lays it out apart from its neighbours, whatever its tag. */
  standsApart: boolean;
  children: Content[];
  /** Characters of text inside it, and how many of those are in links. */
  length: number;
  linkLength: number;
}

export type Content = Box | string;

export const isBox = (content: Content) => typeof content !== "string";

export function withChildren(box: Box, children: Content[]): Box {
  let [length, linkLength] = [0, 0];
  for (const child of children) {
    length += isBox(child) ? child.length : child.trim().length;
    if (isBox(child)) linkLength += child.linkLength;
  }
  return { ...box, children, length, linkLength: box.tag === "a" ? length : linkLength };
}

/** Every box that passes the test, without looking inside those that do. */
export function findAll(root: Box, test: (box: Box) => boolean, found: Box[] = []) {
  for (const child of root.children) {
    if (!isBox(child)) continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

export const contains = (root: Box, test: (box: Box) => boolean): boolean =>
  root.children.some((child) => isBox(child) && (test(child) || contains(child, test)));

export const without = (root: Box, test: (box: Box) => boolean): Box =>
  withChildren(
    root,
    root.children.flatMap<Content>((child) => {
      if (!isBox(child)) return child;
      return test(child) ? " " : without(child, test);
    }),
  );

export const textOf = (content: Content): string =>
  isBox(content) ? content.children.map(textOf).join(" ") : content;

export const isHeading = (box: Box) => /^h[1-6]$/.test(box.tag);
