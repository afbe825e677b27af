// What a page's structured data says is for sale, and when the business is open.
import type { WeeklyHours } from "@/shared/contracts/hours";
import { CURRENCIES, type Currency } from "@/shared/money/currencies";
import { WEEKDAYS } from "@/shared/time/time";
import { TIME_RANGE } from "./general/facts";
import { at, hasType, linkedData, listAt, textAt, valuesOf } from "./json";

const MOST_PRODUCTS = 30;

export interface DraftProduct {
  type: "physicalProduct" | "Service" | "Event";
  title: string;
  description: string;
  price: string;
  currency: Currency;
  /** ISO date-times, for an event. */
  start?: string;
  end?: string;
}

export interface Offers {
  products: DraftProduct[];
  hours?: WeeklyHours;
}

function typeOf(thing: unknown): DraftProduct["type"] | undefined {
  if (hasType(thing, /Event$/)) return "Event";
  if (hasType(thing, /Product$/)) return "physicalProduct";
  return hasType(thing, /^(Service|Course)$/) ? "Service" : undefined;
}

/** Nothing unless the price is plain and in a currency of ours: a guess could end up being charged. */
function toDraft(thing: unknown, offer = listAt(thing, "offers")[0]): DraftProduct[] {
  const [type, title] = [typeOf(thing), textAt(thing, "name").slice(0, 200)];
  const price = /^\d{1,6}(\.\d\d?)?(?=0*$)/.exec(textAt(offer, "price"))?.[0];
  const currency = CURRENCIES.find((code) => code === textAt(offer, "priceCurrency").toUpperCase());
  if (!type || !title || !price || !currency) return [];

  const draft = {
    type,
    title,
    price,
    currency,
    description: textAt(thing, "description")
      .replace(/<[^<>]*>/g, " ")
      .slice(0, 5000),
  } as const;
  if (type !== "Event") return [draft];
  const [start, end] = [textAt(thing, "startDate"), textAt(thing, "endDate")];
  return [start, end].every((time) => time.includes("T") && Date.parse(time))
    ? [{ ...draft, start, end }]
    : [];
}

const dayIndex = (name: string) =>
  WEEKDAYS.findIndex((day) => day.startsWith(name.replace(/.*\//, "").slice(0, 2) || "?"));

/** "Mo-We,Sa", where a range may run over the weekend. */
const daysIn = (text: string) =>
  text.split(",").flatMap((part) => {
    const [first = -1, last = first] = part.trim().split("-").map(dayIndex);
    return first < 0 || last < 0
      ? []
      : Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
  });

function toWindows(days: number[], opens: string, closes: string) {
  const [startTime = "", end = ""] = [opens, closes].map(
    (time) => /^([01]?\d|2[0-3]):[0-5]\d/.exec(time)?.[0].padStart(5, "0") ?? "",
  );
  // Open and close at the same time means closed. Past midnight, only the part before it is kept.
  if (!startTime || !end || startTime === end) return [];
  return days.map((day) => ({ day, startTime, endTime: end < startTime ? "24:00" : end }));
}

function readHours(thing: unknown): WeeklyHours | undefined {
  const windows = [
    ...listAt(thing, "openingHoursSpecification")
      .filter((rule) => !at(rule, "validFrom"))
      .flatMap((rule) =>
        toWindows(
          listAt(rule, "dayOfWeek").map((day) => dayIndex(textAt(day))),
          textAt(rule, "opens"),
          textAt(rule, "closes"),
        ),
      ),
    ...listAt(thing, "openingHours").flatMap((text) =>
      [
        ...textAt(text)
          .slice(0, 500)
          .matchAll(/([A-Z][a-z](?:[-,] ?[A-Z][a-z])*) ([\d:]+) ?- ?([\d:]+)/g),
      ].flatMap(([, days = "", opens = "", closes = ""]) => toWindows(daysIn(days), opens, closes)),
    ),
  ].sort((a, b) => a.startTime.localeCompare(b.startTime));

  const hours = WEEKDAYS.map((day, index) => {
    const timeSlots: WeeklyHours[number]["timeSlots"] = [];
    for (const { day: on, ...window } of windows) {
      if (on === index && window.startTime >= (timeSlots.at(-1)?.endTime ?? ""))
        timeSlots.push(window);
    }
    return { day, available: timeSlots.length > 0, timeSlots };
  });
  return hours.some(({ available }) => available) ? hours : undefined;
}

/** Events that have begun are left out. */
export function readOffers(document: Document, now: number): Offers | undefined {
  const things = linkedData(document);
  const listed = valuesOf(things, ["itemListElement", "makesOffer"]).flat();
  const drafts = [
    ...things.flatMap((thing) => toDraft(thing)),
    ...listed.flatMap((entry) =>
      at(entry, "itemOffered")
        ? toDraft(at(entry, "itemOffered"), entry)
        : toDraft(at(entry, "item") ?? entry),
    ),
  ];
  const products = [
    ...new Map(drafts.map((draft) => [`${draft.title} ${draft.start}`, draft])).values(),
  ]
    .filter(({ start }) => !start || Date.parse(start) > now)
    .slice(0, MOST_PRODUCTS);
  const hours = things.map(readHours).find(Boolean);
  return products.length > 0 || hours ? { products, hours } : undefined;
}

/** The review finds what a page's words show. That leaves dated events, and what only its data holds. */
export function beyondText(offers: Offers | undefined, text: string): Offers | undefined {
  const isShown = ({ type, title, price }: DraftProduct) =>
    type !== "Event" && text.includes(title) && text.includes(String(Number.parseInt(price, 10)));
  const products = offers?.products.filter((product) => !isShown(product)) ?? [];
  const hours = TIME_RANGE.test(text) ? undefined : offers?.hours;
  return products.length > 0 || hours ? { products, hours } : undefined;
}
