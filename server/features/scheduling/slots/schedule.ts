// Free places as a visitor is shown them: day by day, in their own zone.
import type { Platform } from "@/server/platform/platform";
import type { Period } from "@/shared/contracts/scheduling/slots";
import {
  clockAt,
  DAY_MS,
  dayAt,
  formatDate,
  parseDate,
  type Span,
  spanOfDays,
} from "@/shared/time/time";
import { bookableWithin, hasRoom, readPlaces } from "./list-places";
import type { Offer } from "./offer";
import { NO_LOAD, type Place, planPlaces, priceOfPlace, staffNameOf } from "./plan-places";

const SEARCH_STEP_MS = 62 * DAY_MS;

export const presentPlace = (place: Place, zone: string) => ({
  day: dayAt(place.start, zone),
  startTime: clockAt(place.start, zone),
  endTime: clockAt(place.end, zone),
  available: true as const,
  start: new Date(place.start),
  end: new Date(place.end),
  staffId: place.parts[0].person.id,
  staffName: staffNameOf(place),
  price: priceOfPlace(place),
  seatsLeft: place.seat?.seatsLeft,
});

export function rangeOf({ date, days, userTimezone }: Period, now: Date) {
  const first = date ? parseDate(date) : dayAt(now.getTime(), userTimezone);
  return { first, ...spanOfDays(first, days, userTimezone) };
}

/** There is a line for one service, or one date of a class. */
export const hasWaitlist = ({ diary, services, moving }: Offer) =>
  diary.waitlistMinutes > 0 && services.length === 1 && !moving;

/** Whether an appointment would have times within `range` if nothing were booked. */
export const isOpenDuring = (offer: Offer, range: Span, now: Date) =>
  planPlaces(offer, NO_LOAD, range, now.getTime()).length > 0;

async function findNextFreeDate(platform: Platform, offer: Offer, after: number, zone: string) {
  const { start, end } = bookableWithin(offer, { start: after, end: Infinity }, platform.now());
  for (let from = start; from < end; from += SEARCH_STEP_MS) {
    const places = await readPlaces(platform, offer, { start: from, end: from + SEARCH_STEP_MS });
    const place = places.find(hasRoom);
    if (place) return formatDate(dayAt(place.start, zone));
  }
  return null;
}

/** Each day of the period, with its free slots. */
export async function readDays(platform: Platform, offer: Offer | undefined, period: Period) {
  const [now, zone] = [platform.now(), period.userTimezone];
  const range = rangeOf(period, now);
  const places = offer ? await readPlaces(platform, offer, range) : [];
  const all = places.map((place) => presentPlace(place, zone));
  const canWait = !!offer && hasWaitlist(offer);

  const days = Array.from({ length: period.days }, (_, index) => {
    const day = range.first + index;
    const own = all.filter((slot) => slot.day === day);
    const slots = own.filter(({ seatsLeft }) => seatsLeft !== 0);
    const fullSlots = canWait ? own.filter(({ seatsLeft }) => seatsLeft === 0) : [];
    const isFull =
      canWait &&
      slots.length === 0 &&
      (offer.eventType.seats
        ? fullSlots.length > 0
        : isOpenDuring(offer, spanOfDays(day, 1, zone), now));
    return { date: formatDate(day), available: slots.length > 0, slots, isFull, fullSlots };
  });
  return { days, range };
}

export async function readSchedule(platform: Platform, offer: Offer | undefined, period: Period) {
  const { days, range } = await readDays(platform, offer, period);
  const isEmpty = offer && !days.some(({ available }) => available);
  const nextFreeDate = isEmpty
    ? await findNextFreeDate(platform, offer, range.end, period.userTimezone)
    : null;
  return { days, nextFreeDate };
}
