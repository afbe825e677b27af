// A page's items as things to book or to buy, each with a name of its own.
import { stemmer } from "stemmer";
import type { FoundOffer, ReviewedPage } from "@/shared/contracts/review";
import type { Line } from "@/shared/extractors/general/line";
import { findItems } from "./find-items";
import type { Item } from "./item-names";

const IS_GOODS =
  /\d ?(?:ml|cl|oz|g|kg|lbs?)\b|\b(?:bottle|jar|tin|tub|sell|stock|gift (?:card|certificate))s?\b/i;
const LISTS_GOODS =
  /\b(?:shop|store|products?|retail|shelf|merch\w*|take home|for sale|gifts|tienda|productos|para llevar|boutique|produits|produkte|loja|produtos)\b/i;
const IS_A_PLAN =
  /\b(?:member(?:ship)?|subscription|monthly|unlimited|(?:per|a|every) (?:month|week|year)|(?:course|block|pack) of \d+|bonos?|mensual|al mes|\d+ (?:sesiones|clases|séances|sessões)|abonnement|\d+er[ -]karte|\d+[ -](?:class|session|lesson|visit)(?:e?s)?)\b|\/ ?(?:mo|month|year)\b/i;
/** It means something only with its heading. */
const IS_A_VARIANT =
  /^(?:(?:extra |x-?)?(?:small|medium|large|giant|short|long)(?: (?:dogs?|cats?|breeds?|hair|cars?))?|adults?|child(?:ren)?|students?|concessions?|single|couples?)$/i;

const withoutAside = (name: string) => name.replace(/ ?\([^()]*\)$/, "");

/** "Skin fades" and "Skin Fade" have one key. */
export const offerKey = (title: string) =>
  (
    title
      .toLowerCase()
      .replace("&", "and")
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  )
    .map(stemmer)
    .join(" ");

function doubtAbout({ title, quote, isFrom }: Item) {
  if (IS_A_PLAN.test(`${title} ${quote.replace(/\b1[ -]\w+/, "")}`))
    return "This looks like a pack or a membership. Add those under Products.";
  if (/\p{Sc}[\d.,]+ \p{Sc}\d/u.test(quote))
    return "Two prices stand side by side. Check which is asked.";
  if (/\+ ?\p{Sc}\d|\+ ?\d[\d.,]* ?\p{Sc}/u.test(quote))
    return "This looks like an extra, which is not booked by itself.";
  return isFrom ? "This is the lowest of several prices. Tick it to charge just that." : undefined;
}

/** Two offers of one name are told apart by their headings, or else by their lengths. */
function ownName(item: Item, all: Item[]) {
  const twins = all.filter(({ title }) => title.toLowerCase() === item.title.toLowerCase());
  const section = withoutAside(item.section ?? "");
  const needsSection =
    IS_A_VARIANT.test(item.title) ||
    twins.some((twin) => twin.section !== item.section && twin.price !== item.price);
  const name =
    section && section !== item.title && needsSection ? `${section}: ${item.title}` : item.title;
  const differsInLength = twins.some(
    ({ section: its, minutes }) => its === item.section && minutes && minutes !== item.minutes,
  );
  return differsInLength && item.minutes ? `${name} (${item.minutes} min)` : name;
}

export function findOffers(lines: Line[], page: ReviewedPage, dollar?: string) {
  const items = findItems(lines, lines, dollar);
  return items.map((item): FoundOffer => {
    const { price, currency, minutes, quote, section = "" } = item;
    const title = ownName(item, items).slice(0, 120);
    const place = `${section} ${page.url ? new URL(page.url).pathname : ""}`;
    const isGoods = !minutes && (IS_GOODS.test(quote) || LISTS_GOODS.test(place));
    const kind = isGoods ? "product" : "service";
    return {
      key: offerKey(title),
      kind,
      title,
      price,
      currency,
      minutes,
      quote,
      page,
      doubt: doubtAbout(item),
    };
  });
}

/** The fullest list is believed. A mention elsewhere is dropped if it agrees, and doubted if not. */
export function mergeOffers(pages: FoundOffer[][]) {
  const kept: FoundOffer[] = [];
  const byName = new Map<string, FoundOffer[]>();
  const inOrder = pages
    .toSorted((a, b) => b.length - a.length)
    .flat()
    .map((offer) => ({ offer, name: offerKey(offer.title.replace(/ \(\d+ min\)$/, "")) }));
  for (const { offer, name } of inOrder) {
    const namesakes = byName.get(name) ?? [];
    const repeats = ({ price, minutes }: FoundOffer) =>
      price === offer.price && (!offer.minutes || !minutes || minutes === offer.minutes);
    if (namesakes.some(repeats)) continue;
    const rival = namesakes.find(({ key, page }) => key === offer.key || page !== offer.page);
    const doubt =
      rival && `${rival.page.title} gives ${rival.price} ${rival.currency} for this name.`;
    kept.push(doubt ? { ...offer, doubt } : offer);
    byName.set(name, [...namesakes, offer]);
  }
  return kept;
}
