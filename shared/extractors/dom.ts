export const tidy = (text: string | null | undefined) => text?.replace(/\s+/g, " ").trim() ?? "";

export function metaContent(document: Document, name: string) {
  const meta = document.head?.querySelector(`meta[property="${name}"], meta[name="${name}"]`);
  return meta?.getAttribute("content")?.trim() ?? "";
}

/** An absolute address that is safe to offer a visitor, or nothing. */
export function linkTarget(href: string | null | undefined, base: URL | string) {
  if (!href?.trim() || !URL.canParse(href, base)) return undefined;
  const target = new URL(href, base);
  return /^(https?|mailto|tel):$/.test(target.protocol) ? target.href : undefined;
}
