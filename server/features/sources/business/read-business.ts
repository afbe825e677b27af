// A business's details and offers, from a page's visible words. It runs in the page's worker.
import { toPlainText } from "@/server/features/brain/text/markdown";
import {
  CONTACT_FINDERS,
  type ContactKind,
} from "@/server/features/business/reading/find-contacts";
import type { FoundBusiness } from "@/shared/contracts/sources/capture";
import { isArticle } from "@/shared/extractors/general/article";
import { findAll, textOf } from "@/shared/extractors/general/box";
import { removeClutter } from "@/shared/extractors/general/clutter";
import type { Line } from "@/shared/extractors/general/line";
import { linesOf } from "@/shared/extractors/general/lines";
import { settleMarks } from "@/shared/extractors/general/marks";
import { pageReader } from "@/shared/extractors/general/read-page";
import { chooseMain, findOpeningHours } from "./find-details";
import { findItems } from "./find-items";
import { findLogo, findName, findStyles } from "./find-look";
import { dollarOf } from "./read-amounts";

const LONGEST_LABEL = 100;

const plainText = (lines: Line[]) => lines.map(({ text }) => toPlainText(text)).join("\n");

const dollarOn = (document: Document, { hostname }: URL) =>
  dollarOf(hostname, document.documentElement.lang);

/** What a page tells of its site that its saved text does not. */
export const readSiteSigns = (document: Document, url: URL) => ({
  name: findName(document, url),
  dollar: dollarOn(document, url),
  logos: findLogo(document),
  ...findStyles(document),
  links: Array.from(document.querySelectorAll<HTMLAnchorElement>("a[href]"), (link) => ({
    href: link.href,
    label: link.textContent.trim().slice(0, LONGEST_LABEL),
  })),
});
export type SiteSigns = ReturnType<typeof readSiteSigns>;

export function readBusiness(document: Document, url: URL): FoundBusiness {
  const page = pageReader(document, url)(document.body ?? document.documentElement);
  const settled = (lines: Line[]) =>
    lines.map((line) => ({ ...line, text: settleMarks(line.text) }));
  const whole = settled(linesOf(page));
  // A link that is meant for calling or writing counts twice, and counts even behind an icon.
  const linked = (scheme: string) =>
    findAll(page, ({ href }) => !!href?.startsWith(scheme)).map((link) => {
      const target = new URL(link.href ?? "").pathname.replaceAll("%20", " ");
      return `Phone ${/\d{3}|@/.test(textOf(link)) ? textOf(link) : target}`;
    });
  // So does what stands around the content, since an article may give anyone's number.
  const content = settled(linesOf(removeClutter(page)));
  const inContent = new Set(content.map((line) => line.text));
  const around = plainText(whole.filter((line) => !inContent.has(line.text)));
  const mainOf = (kind: ContactKind, links: string[] = []) =>
    chooseMain(
      kind,
      [plainText(whole), around, ...links].flatMap((each) => CONTACT_FINDERS[kind](each)),
    );

  return {
    name: findName(document, url),
    phone: mainOf("phone", linked("tel:")),
    email: mainOf("email", linked("mailto:")),
    address: mainOf("address"),
    hours: findOpeningHours(whole)?.value.hours,
    // An article's prices are usually other people's.
    items: isArticle(document) ? [] : findItems(content, whole, dollarOn(document, url)),
  };
}
