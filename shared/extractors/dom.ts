export const tidy = (text: string | null | undefined) => text?.replace(/\s+/g, " ").trim() ?? "";

export function metaContent(document: Document, name: string) {
  const meta = document.querySelector(`meta[property="${name}"], meta[name="${name}"]`);
  return meta?.getAttribute("content")?.trim() ?? "";
}

export const titleOf = (document: Document, url: URL) =>
  tidy(document.title) || tidy(metaContent(document, "og:title")) || url.hostname;

/** An absolute address that is safe to offer a visitor, or nothing. */
export function linkTarget(href: string | null | undefined, base: URL | string) {
  if (!href?.trim() || !URL.canParse(href, base)) return undefined;
  const target = new URL(href, base);
  return /^(https?|mailto|tel):$/.test(target.protocol) ? target.href : undefined;
}

/** An address that a picture can be fetched from, or nothing. */
export function pictureAddress(src: string | null | undefined, base: URL) {
  const target = linkTarget(src, base);
  return target?.startsWith("http") ? target : undefined;
}
