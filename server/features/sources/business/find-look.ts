// How a site presents itself: its name, its logo and its colour.
import { metaContent, tidy } from "@/shared/extractors/dom";
import { lettersOf } from "./find-details";

const LONGEST_NAME = 60;
const MOST_STYLE_SHEETS = 2;
/** Between a colour's strongest and weakest channel. Less is a grey, a cream or nearly black. */
const LEAST_CHROMA = 40;

const IS_A_LIBRARY = /bootstrap|font|jquery|normali[sz]e|reset|icons?\b|wp-includes|plugins\//i;
const IS_SOMEONE_ELSES =
  /\b(?:member|partner|sponsor|award|badge|payment|visa|facebook|instagram)/i;
/** Rules for errors and the like, and the palettes that site builders ship. */
const IS_NO_BRAND = /error|alert|warn|danger|success|invalid|visited|social|facebook|--wp-|\.has-/i;

/** The part of the title that the site's address or its copyright spells, or the name that the page gives its site. */
export function findName(document: Document, { hostname }: URL) {
  const host = lettersOf(hostname);
  const parts = tidy(document.title).split(/ [|·•–—:-]+ /);
  const spelled = parts.find(
    (part) =>
      lettersOf(part).length > 3 && host.includes(lettersOf(part.split(" ").slice(0, 2).join(""))),
  );
  const owner = lettersOf(
    /(?:©|copyright)[^]{0,80}/i.exec(document.body?.textContent ?? "")?.[0] ?? "",
  );
  const logo = document
    .querySelector('header img[alt][src*="logo" i], img[alt][class*="logo" i]')
    ?.getAttribute("alt");
  const names = [
    metaContent(document, "og:site_name").split(" | ").at(-1),
    spelled,
    parts.find((part) => lettersOf(part).length > 3 && owner.includes(lettersOf(part))),
    logo?.replace(/\blogo\b| \| .*/gi, ""),
    parts.length > 1 ? parts.at(-1) : undefined,
  ];
  return names.map(tidy).find((name) => name && name.length <= LONGEST_NAME);
}

export function findLogo(document: Document) {
  const pictures = [...document.querySelectorAll("img[src]")].filter(
    // Further down, a logo is a client's or a product's.
    (picture, at) =>
      !picture.closest("footer, #footer, .footer") &&
      (at < 2 || picture.closest("header, nav, #header, .header")),
  ) as HTMLImageElement[];
  const wordsOf = ({ src, alt, className, parentElement }: HTMLImageElement) =>
    `${src.split("/").at(-1)} ${alt} ${className} ${parentElement?.className}`;
  const own = pictures.filter((picture) => !IS_SOMEONE_ELSES.test(wordsOf(picture)));
  const icon = document.querySelector<HTMLLinkElement>("link[rel=apple-touch-icon]");
  return [
    own.find((picture) => /logo|brand/i.test(wordsOf(picture)))?.src,
    own.find((picture) => picture.matches('header a[href="/"] img'))?.src,
    icon?.href,
  ].filter((address): address is string => /^https?:/.test(address ?? ""));
}

/** The page's own rules, and the addresses of those that it links to. */
export function findStyles(document: Document) {
  const theme = metaContent(document, "theme-color");
  const inline = [...document.querySelectorAll("[style]")].map(
    (element) => `${element.localName} { ${element.getAttribute("style")} }`,
  );
  const blocks = [...document.querySelectorAll("style")].map(({ textContent }) => textContent);
  return {
    css: [theme && `meta { theme-color: ${theme} }`, ...blocks, ...inline].join("\n"),
    styleSheets: [...document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")]
      .map(({ href }) => href)
      .filter((href) => /^https?:/.test(href) && !IS_A_LIBRARY.test(href))
      .slice(0, MOST_STYLE_SHEETS),
  };
}

function channelsIn(value: string) {
  const hex = /#([\da-f]{6}|[\da-f]{3})\b/i.exec(value)?.[1];
  const pairs = (hex?.length === 3 ? hex.replace(/./g, "$&$&") : hex)?.match(/../g);
  const decimal = /rgb\((\d+)[, ]+(\d+)[, ]+(\d+)\)/.exec(value)?.slice(1);
  return (
    pairs?.map((pair) => Number.parseInt(pair, 16)) ??
    decimal?.map((each) => Math.min(255, Number(each)))
  );
}

/** The one that is declared as the brand's, or else the one that is used most. */
export function findColor(css: string) {
  const votes = new Map<string, { count: number; quote: string }>();
  for (const rule of css.split("}").filter((each) => !IS_NO_BRAND.test(each))) {
    for (const declaration of rule.slice(rule.lastIndexOf("{") + 1).split(";")) {
      const channels = channelsIn(declaration);
      if (!channels || Math.max(...channels) - Math.min(...channels) < LEAST_CHROMA) continue;
      const value = `#${channels.map((each) => each.toString(16).padStart(2, "0")).join("")}`;
      const weight = /theme-color|brand|primary|accent/i.test(declaration) ? 100 : 1;
      const { count = 0, quote = tidy(declaration).slice(0, 100) } = votes.get(value) ?? {};
      votes.set(value, { count: count + weight, quote });
    }
  }
  const [best] = [...votes].sort(([, a], [, b]) => b.count - a.count);
  return best && { value: best[0], quote: best[1].quote };
}
