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

/** Every value under one of these keys, at any depth. */
export function valuesOf(value: unknown, keys: string[], found: unknown[] = []) {
  for (const [key, inner] of Object.entries(isObject(value) ? value : {})) {
    if (keys.includes(key)) found.push(inner);
    else valuesOf(inner, keys, found);
  }
  return found;
}

/** The object that an inline script assigns to `name`. The script is read, never run. */
export function assignedInScript(document: Document, name: string) {
  const assignment = new RegExp(String.raw`\b${name}(?:"\])?\s*=\s*(?=\{)`);
  for (const { textContent: code } of document.querySelectorAll("script:not([src])")) {
    const found = assignment.exec(code);
    if (found) return parseJson(leadingObject(code.slice(found.index + found[0].length)));
  }
  return undefined;
}

function leadingObject(code: string) {
  let [depth, isInString] = [0, false];
  for (let index = 0; index < code.length; index++) {
    const character = code[index];
    if (character === "\\") index++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return code.slice(0, index + 1);
  }
  return undefined;
}
