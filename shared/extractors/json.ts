/** A page's data has no promised shape, so every read here accepts anything. */
export function parseJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const at = (value: unknown, ...path: string[]) =>
  path.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);

export function textAt(value: unknown, ...path: string[]) {
  const found = at(value, ...path);
  return typeof found === "string" || typeof found === "number" ? String(found).trim() : "";
}

/** A single value counts as a list of one, as it does in JSON-LD. */
export const listAt = (value: unknown, ...path: string[]): unknown[] =>
  [at(value, ...path) ?? []].flat();

/** The things that the page describes in JSON-LD. */
export const linkedData = (document: Document) =>
  [...document.querySelectorAll('script[type="application/ld+json"]')]
    .flatMap((script) => listAt(parseJson(script.textContent)))
    .flatMap((thing) => [thing, ...listAt(thing, "@graph")]);

export const hasType = (thing: unknown, type: RegExp) =>
  listAt(thing, "@type").some((name) => type.test(textAt(name)));

export const postalAddress = (address: unknown) =>
  textAt(address) ||
  ["streetAddress", "addressLocality", "addressRegion", "postalCode"]
    .flatMap((part) => textAt(address, part) || [])
    .join(", ");
