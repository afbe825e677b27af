import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { beyondText, readOffers } from "./offers";

const offersOf = (...things: object[]) =>
  readOffers(
    new JSDOM(`<script type="application/ld+json">${JSON.stringify({ "@graph": things })}</script>`)
      .window.document,
    0,
  );

const priced = (price: string | number, priceCurrency = "GBP") => ({ price, priceCurrency });

test("products, services and events with a plain price become drafts", () => {
  const offers = offersOf(
    { "@type": "Product", name: "Mug", offers: [priced("18.500")] },
    { "@type": "Product", name: "Unclear", offers: priced("1,299") },
    { "@type": "Product", name: "In yen", offers: priced(500, "JPY") },
    {
      "@type": "MusicEvent",
      name: "Gig",
      startDate: "2030-01-05T19:00Z",
      endDate: "2030-01-05T21:00Z",
      offers: priced(0),
    },
    {
      "@type": "LocalBusiness",
      hasOfferCatalog: {
        itemListElement: [{ ...priced(45), itemOffered: { "@type": "Service", name: "Taster" } }],
      },
    },
  );
  expect(offers?.products.map(({ type, title, price }) => [type, title, price])).toEqual([
    ["physicalProduct", "Mug", "18.50"],
    ["Event", "Gig", "0"],
    ["Service", "Taster", "45"],
  ]);
});

test("opening hours are read from both of their spellings", () => {
  const offers = offersOf({
    openingHours: "Sa-Mo 9:00-12:00, Fr 20:00-02:00",
    openingHoursSpecification: [
      { dayOfWeek: ["https://schema.org/Monday"], opens: "13:00:00", closes: "17:00:00" },
      { dayOfWeek: "Tuesday", opens: "00:00", closes: "00:00" },
    ],
  });
  expect(
    offers?.hours?.map(({ timeSlots }) =>
      timeSlots.map((slot) => `${slot.startTime}-${slot.endTime}`).join(),
    ),
  ).toEqual(["09:00-12:00,13:00-17:00", "", "", "", "20:00-24:00", "09:00-12:00", "09:00-12:00"]);
});

test("a page with neither offers nothing", () => {
  expect(offersOf({ "@type": "Article", name: "News" })).toBeUndefined();
});

test("what the page's own words show is left to the review", () => {
  const offers = offersOf(
    { "@type": "Product", name: "Mug", offers: priced("18.50") },
    { "@type": "Product", name: "Jug", offers: priced(30) },
    { openingHours: "Mo-Fr 09:00-17:00" },
  );
  expect(beyondText(offers, "Mug £18.50\nJug\nWeekdays 9am-5pm")).toEqual({
    products: [expect.objectContaining({ title: "Jug" })],
  });
});
