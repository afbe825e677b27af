// What a business publishes for machines to read: only what its page or its chat tells any visitor.
import type { AgentRow } from "@/server/features/agents/tables";
import { readHours } from "@/server/features/business/details";
import { readRecord } from "@/server/features/business/record";
import { listProducts, presentToPublic } from "@/server/features/catalog/read-products";
import { readTerms } from "@/server/features/payments/terms";
import { findDiary } from "@/server/features/scheduling/diary/diary";
import { listBookableEventTypes } from "@/server/features/scheduling/diary/event-types";
import type { Platform } from "@/server/platform/platform";
import type { EventType } from "@/shared/contracts/scheduling/event-types";
import { bookingPagePath } from "@/shared/paths/scheduling";
import { productPath } from "@/shared/paths/selling";
import { offeredBy, termsWith } from "@/shared/scheduling/terms";
import { dayAt, parseDate } from "@/shared/time/time";

/** The least that a service costs, and whether some of its staff charge more. */
export function priceRangeOf(
  eventType: Pick<EventType, "meetingDuration" | "price" | "staffTerms" | "staffIds">,
  agentId: string,
) {
  const prices = offeredBy(eventType, agentId)
    .map((staffId) => termsWith(eventType, staffId).price)
    .sort((a, b) => (a?.minor ?? 0) - (b?.minor ?? 0));
  const [price = null] = prices;
  return { price, mayCostMore: price?.minor !== prices.at(-1)?.minor };
}

/** Up to `most` services, and as many products. A paused agent offers nothing. */
export async function readPublicFacts(platform: Platform, agent: AgentRow, most: number) {
  const { db, now } = platform;
  const { address, phone, email } = await readRecord(db, agent.id);
  const { hours, hoursNote, specialDays } = await readHours(platform, agent);
  const { seller, currency } = await readTerms(db, agent.teamId);
  const diary = agent.isActive ? await findDiary(db, agent.id) : undefined;
  const services = diary?.isActive ? await listBookableEventTypes(db, agent) : [];
  const products = agent.isActive
    ? await listProducts(db, agent.id, { limit: most }, { onSale: true })
    : undefined;
  const bookingHours = !hours && services.length > 0 ? diary : undefined;
  const today = dayAt(+now(), agent.timezone);

  return {
    address,
    phone,
    email,
    currency,
    isTaxAdded: seller.isTaxAdded,
    hours: (hours ?? bookingHours?.availability ?? []).filter(
      ({ available, timeSlots }) => available && timeSlots.length > 0,
    ),
    areBookingHours: !!bookingHours,
    timezone: bookingHours?.timezone ?? agent.timezone,
    hoursNote,
    specialDays: specialDays
      .filter(({ date }) => parseDate(date) >= today)
      .sort((a, b) => parseDate(a.date) - parseDate(b.date))
      .slice(0, most),
    services: services.slice(0, most).map((service) => ({
      title: service.title,
      description: service.description,
      minutes: service.meetingDuration,
      ...priceRangeOf(service, agent.id),
      path: bookingPagePath(agent.id, service.id),
    })),
    products: (products?.rows ?? []).map((product) => ({
      title: product.title,
      description: product.description,
      price: product.price,
      interval: product.interval,
      isSoldOut: presentToPublic(product, now()).quantity === 0,
      path: productPath(product.id),
    })),
  };
}
export type PublicFacts = Awaited<ReturnType<typeof readPublicFacts>>;
