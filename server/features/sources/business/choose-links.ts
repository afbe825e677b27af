// Which of a site's links lead to what a front desk must know.
import { pageAddress } from "@/shared/brain/source-address";
import { isPdfAddress } from "../read-linked-pdf";
import type { Rules } from "../site/scope";
import type { SiteSigns } from "./read-business";

const PRICES =
  /pric|\b(?:rates?|fees?|menu|tarif|preis|precio|preço)|servi[cç]|treatment|\b(?:classes|lessons|sessions|packages|offer|book)|what.(?:we|i).do|work.with|tratamiento|leistung|prestation/i;

/** A link counts for the first that it fits. */
const TOPICS = [
  /polic|terms|cancel|refund|returns|shipping|privacy|faq|questions|small.print|good.to.know|before.you|condici|\bagb\b/i,
  /contact|conta[ct]t?o|kontakt|find.?us|in.touch|visit|location|hours|opening|d[oó]nde|horari|horaire|impressum/i,
  PRICES,
  /about|team|staff|meet|story|who.we|people|[eé]quip[eo]|[üu]e?ber.uns|sobre|nosotros|con[oó]cenos|somos|propos/i,
  /\b(?:shop|store|products)\b/i,
];
/** Prices first. */
const RANK_OF_TOPIC = [3, 1, 0, 2, 4];
/** For a link that fits no topic, such as "Massage" in a small menu. */
const RANK_OF_OTHERS = 10;
const IS_NEWS =
  /\b(?:blog|news|posts?|articles?|tag|category|author|gallery|careers|jobs|20\d\d)\b/i;

export interface Lead {
  url: string;
  /** Lower is read sooner. */
  rank: number;
}

export function leadsAmong(links: SiteSigns["links"], rules: Rules): Lead[] {
  return links.flatMap(({ href, label }) => {
    if (!/^https?:/.test(href) || !URL.canParse(href)) return [];
    const { pathname } = new URL(href);
    const words = `${label} ${pathname}`;
    // Site builders keep files on another host.
    if (isPdfAddress(href)) return PRICES.test(words) ? { url: pageAddress(href), rank: 0 } : [];
    const [url] = rules.pagesAmong([href]);
    if (!url || IS_NEWS.test(pathname)) return [];
    const rank = RANK_OF_TOPIC[TOPICS.findIndex((topic) => topic.test(words))] ?? RANK_OF_OTHERS;
    return { url, rank };
  });
}

/** Topics take turns, so that twenty pages of treatments leave room for the contact page. */
export function nextLead(waiting: Lead[], taken: Lead[]) {
  const cost = ({ rank }: Lead) => rank + 2 * taken.filter((each) => each.rank === rank).length;
  return waiting.toSorted((a, b) => cost(a) - cost(b))[0];
}

export const matters = ({ rank }: Lead) => rank < RANK_OF_OTHERS;
