// An agent's hours and offers, in schema.org's words.
import type { AgentRow } from "@/server/features/agents/tables";
import type { PageContent } from "@/server/platform/http/pages";
import type { Platform } from "@/server/platform/platform";
import { type Money, toDecimal } from "@/shared/money/money";
import { parseDate, toIsoDate } from "@/shared/time/time";
import { type PublicFacts, readPublicFacts } from "./public-facts";

/** Of each kind, and without descriptions, since every visitor downloads them. */
const MOST_LISTED = 12;

const UNIT_CODES = { month: "MON", year: "ANN" };

/** Equal times mean closed all day. */
const openBetween = (opens = "00:00", closes = "00:00") => ({
  "@type": "OpeningHoursSpecification",
  opens,
  closes: closes.replace("24:00", "23:59"),
});

const describeHours = ({ hours, specialDays }: PublicFacts) => [
  ...hours.flatMap(({ day, timeSlots }) =>
    timeSlots.map(({ startTime, endTime }) => ({
      ...openBetween(startTime, endTime),
      dayOfWeek: day,
    })),
  ),
  ...specialDays.map(({ date, allDay, startTime, endTime }) => ({
    ...(allDay ? openBetween() : openBetween(startTime, endTime)),
    validFrom: toIsoDate(parseDate(date)),
    validThrough: toIsoDate(parseDate(date)),
  })),
];

function describePrice(
  price: Money,
  terms: { isTaxAdded: boolean; mayCostMore?: boolean; interval?: "month" | "year" | null },
) {
  const { isTaxAdded, mayCostMore, interval } = terms;
  const amount = {
    [mayCostMore ? "minPrice" : "price"]: toDecimal(price),
    priceCurrency: price.currency,
  };
  if (!isTaxAdded && !mayCostMore && !interval) return amount;
  return {
    priceSpecification: {
      "@type": "UnitPriceSpecification",
      ...amount,
      ...(isTaxAdded && { valueAddedTaxIncluded: false }),
      ...(interval && { unitCode: UNIT_CODES[interval] }),
    },
  };
}

function describeOffers({ services, products, currency, isTaxAdded }: PublicFacts, base: string) {
  const offer = (type: string, name: string, path: string) => ({
    "@type": "Offer",
    itemOffered: { "@type": type, name },
    url: new URL(path, base).href,
  });
  return [
    ...services.map(({ title, path, price, mayCostMore }) => ({
      ...offer("Service", title, path),
      ...describePrice(price ?? { minor: 0, currency }, { isTaxAdded, mayCostMore }),
    })),
    ...products.map(({ title, path, price, interval, isSoldOut }) => ({
      ...offer("Product", title, path),
      ...describePrice(price, { isTaxAdded, interval }),
      availability: `https://schema.org/${isSoldOut ? "SoldOut" : "InStock"}`,
    })),
  ];
}

export async function describeBusiness(
  platform: Platform,
  agent: AgentRow,
  { url, image }: NonNullable<PageContent["share"]>,
) {
  const facts = await readPublicFacts(platform, agent, MOST_LISTED);
  const [hours, offers] = [describeHours(facts), describeOffers(facts, url)];
  return {
    "@context": "https://schema.org",
    "@type": facts.address || hours.length > 0 ? "LocalBusiness" : "Organization",
    name: agent.name,
    url,
    image,
    address: facts.address || undefined,
    telephone: facts.phone || undefined,
    email: facts.email || undefined,
    ...(hours.length > 0 && { openingHoursSpecification: hours }),
    ...(offers.length > 0 && { makesOffer: offers }),
  };
}
