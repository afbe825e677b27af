const EMAIL = /[^\s<>(),;:"]+@[^\s<>(),;:"]+\.\p{L}+/gu;
/** Seven digits or more: a phone, order or card number. */
const LONG_NUMBER = /(?<![\p{Sc}\d:.])\+?\(?\d(?:[ ()-]{0,2}\d){6,}(?![\d:])/gu;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const asWord = (text: string) => String.raw`(?<![\p{L}\p{N}])${escaped(text)}(?![\p{L}\p{N}])`;

/** What in a text may identify someone: addresses, long numbers, and the visitor's name or its parts. */
export function findPersonalDetails(text: string, name: string | null) {
  const addresses = text.match(EMAIL) ?? [];
  const rest = text.replace(EMAIL, " ");
  const names = [name ?? "", ...(name?.split(/\s+/) ?? [])].filter((part) => part.length > 1);
  const named = names.length > 0 ? rest.match(new RegExp(names.map(asWord).join("|"), "giu")) : [];
  return [...new Set([...(named ?? []), ...addresses, ...(rest.match(LONG_NUMBER) ?? [])])];
}

/** The longest goes first, so that removing a name does not leave half of an address. */
export function removeDetails(text: string, details: string[]) {
  if (details.length === 0) return text;
  const anyDetail = [...details]
    .sort((a, b) => b.length - a.length)
    .map(asWord)
    .join("|");
  return text.replace(new RegExp(`,? ?(?:${anyDetail})`, "gu"), "").replace(/^[\s,]+/, "");
}
