import { readTerms } from "@/server/features/payments/terms";
import type { EventTypeRow } from "@/server/features/scheduling/tables";
import type { Interval } from "@/shared/contracts/catalog/products";
import type { PublicStaff } from "@/shared/contracts/scheduling/staff";
import type { Wording } from "@/shared/labels/labels";
import { formatMoney, type Money } from "@/shared/money/money";
import { offeredBy, termsWith } from "@/shared/scheduling/terms";
import { escapeMarkdown } from "@/shared/text/markdown";
import type { Turn } from "../turn";
import { titleWith } from "./people";
import { sayList } from "./time";

const MOST_NAMED = 8;

/** Empty for none. */
export function bookableSentence(turn: Turn, services: EventTypeRow[]) {
  const titles = services.slice(0, MOST_NAMED).map(({ title }) => escapeMarkdown(title));
  return titles.length > 0
    ? turn.t("You can book {services}.", { services: sayList(turn, titles, "disjunction") })
    : "";
}

export function priceSentence(
  { t }: Wording,
  offer: { title: string; price: Money; interval?: Interval | null },
) {
  const [title, amount] = [escapeMarkdown(offer.title), formatMoney(offer.price)];
  const prices = {
    month: t("{amount} a month", { amount }),
    year: t("{amount} a year", { amount }),
  };
  return offer.price.minor > 0
    ? t("{title} costs {price}.", {
        title,
        price: offer.interval ? prices[offer.interval] : amount,
      })
    : t("{title} is free.", { title });
}

/** For after a price. Nothing where prices include their tax, or these have none. */
export async function taxSentence(
  { platform, agent, t }: Turn,
  offers: { taxRate: number | null }[],
) {
  const { seller } = await readTerms(platform.db, agent.teamId);
  const isTaxed = seller.isTaxAdded && offers.some(({ taxRate }) => taxRate ?? seller.taxRate);
  return isTaxed ? [t("Prices are before any tax.")] : [];
}

function servicePrice(wording: Wording, title: string, prices: (Money | null)[]) {
  const known = prices.find((price) => price !== null);
  if (!known) return undefined;
  const amounts = prices.map((price) => price?.minor ?? 0);
  const price = { ...known, minor: Math.min(...amounts) };
  return new Set(amounts).size === 1
    ? priceSentence(wording, { title, price })
    : wording.t("{title} costs from {price}.", {
        title: escapeMarkdown(title),
        price: formatMoney(price),
      });
}

function serviceLength({ t }: Wording, name: string, lengths: number[]) {
  const [title, least, most] = [escapeMarkdown(name), Math.min(...lengths), Math.max(...lengths)];
  return least === most
    ? t("{title} takes {minutes} minutes.", { title, minutes: least })
    : t("{title} takes {least} to {most} minutes.", { title, least, most });
}

/** A service's price and length with `person`, or else across all who offer it. */
export function termsSentences(
  wording: Wording,
  service: EventTypeRow,
  { isForPrice = true, isForLength = true } = {},
  person?: PublicStaff,
) {
  const ids = person ? [person.staffId] : offeredBy(service, service.agentId);
  const terms = ids.map((id) => termsWith(service, id));
  const title = titleWith(wording, [service], person?.name);
  const [prices, lengths] = [terms.map((it) => it.price), terms.map((it) => it.meetingDuration)];
  return [
    isForPrice && servicePrice(wording, title, prices),
    isForLength && serviceLength(wording, title, lengths),
  ].flatMap((sentence) => sentence || []);
}
