import { expect, test } from "vitest";
import { findColor } from "./find-look";
import { offerKey } from "./find-offers";
import { readTexts } from "./read-texts";

const read = (...texts: string[]) =>
  readTexts({ pages: texts.map((text, at) => ({ title: `Page ${at + 1}`, text })) }).findings;
const offersIn = (...texts: string[]) =>
  read(...texts).offers.map(({ title, price, minutes, doubt }) =>
    [title, price, minutes, doubt && "?"].filter(Boolean).join(" / "),
  );

test.each([
  [
    "one name under two headings",
    "## Ladies\nCut £40\n## Gents\nCut £20",
    ["Ladies: Cut / 40.00", "Gents: Cut / 20.00"],
  ],
  [
    "cards with no headings",
    "# Our prices\nReiki\n60 min £50\nBook now\nReflexology\n45 min £40",
    ["Reiki / 50.00 / 60", "Reflexology / 40.00 / 45"],
  ],
  [
    "a group of rows",
    "| Rooms | Small room | £40 |\n|---|---|---|\n| Rooms | Hall | £90 |",
    ["Rooms: Small room / 40.00", "Rooms: Hall / 90.00"],
  ],
  [
    "a former price",
    "## Resume\n$139 Regular Price $149 Order Now\n## Brows\nTint was £15, now £12",
    ["Resume / 139.00", "Tint / 12.00"],
  ],
  [
    "words that only sound like no offer",
    "Gel soak off £10\nTotal body scrub £45\n10% off colour £5",
    ["Gel soak off / 10.00", "Total body scrub / 45.00"],
  ],
  [
    "an hour and a half",
    "A first session is £70 and lasts an hour and a half.",
    ["First session / 70.00 / 90"],
  ],
  [
    "what is no plain price",
    "Balayage from £95\n10 class pass £80\nUnlimited £60 per month",
    ["Balayage / 95.00 / ?", "10 class pass / 80.00 / ?", "Unlimited / 60.00 / ?"],
  ],
  [
    "amounts that buy nothing",
    "Washers – $100 rebate\nThe average move is $4,500.\n## Testimonials\nGreat cut £20",
    [],
  ],
  [
    "cards of plain lines under one heading",
    "## Specials\nHot Stone\nWarm stones melt stiffness.\n60 min $115\nReiki\nIt is gentle.\n30 min $55",
    ["Hot Stone / 115.00 / 60", "Reiki / 55.00 / 30"],
  ],
  [
    "a length on the line below",
    "- Consulta 50€\nSesión de una hora\n- Punción 35 €\n30′\n- Vendaje 10€\nPlease come 10 minutes early.",
    ["Consulta / 50.00 / 60", "Punción / 35.00 / 30", "Vendaje / 10.00"],
  ],
  [
    "a length between a name and its price",
    "## Facial\nDuration: 45 minutes\nFor dry skin.\nPrice: £40",
    ["Facial / 40.00 / 45"],
  ],
  [
    "a length in a note below the list",
    "Cut £20\nEvery visit begins with a free 10 minute consultation.",
    ["Cut / 20.00"],
  ],
  ["the words around a length", "Groom (allow about 2 hours) £38", ["Groom / 38.00 / 120"]],
  [
    "a price in the next sentence",
    "Our Puppy Visit is for young dogs. It lasts about 45 minutes and costs £18.",
    ["Puppy Visit / 18.00 / 45"],
  ],
  [
    "a card's small print",
    "### Bono 5 sesiones 195 €\nFisioterapia\n- Ahorras 15€\n- 39€ por sesión",
    ["Bono 5 sesiones / 195.00 / ?"],
  ],
  ["a price for two", "Paw balm £4.99 each or 2 for £9", ["Paw balm / 4.99"]],
  [
    "amounts in passing, and other people's",
    "Our customers raised £640 for the shelter!\n## Where do I park?\nThe garage is £2 per hour.",
    [],
  ],
  [
    "a menu that prints each price twice",
    "$75 Short Cut\nAbove the ears / 45 mins $75\n$75 Curly Cut\n60 mins $75",
    ["Short Cut / 75.00 / 45", "Curly Cut / 75.00 / 60"],
  ],
  [
    "a price by the session",
    "### Coaching\n$95 / session\n- 90 minutes",
    ["Coaching / 95.00 / 90"],
  ],
  ["an amount that opens a sentence", "## Accounts\nA $15 charge applies when overdue.", []],
])("offers: %s", (_, text, offers) => {
  expect(offersIn(text)).toEqual(offers);
});

test("a page that disagrees with the price list is shown, and doubted", () => {
  expect(offersIn("Cuts £18\nShave £24", "Cut, 30 min £20\nShave £24\nTrim £9")).toEqual([
    "Cut / 20.00 / 30",
    "Shave / 24.00",
    "Trim / 9.00",
    "Cuts / 18.00 / ?",
  ]);
});

test.each([
  [
    "## Meet the team\n- Amy O'Neill – Senior Stylist\n- Jo Bell, Receptionist",
    ["Amy O'Neill", "Jo Bell ?"],
  ],
  ["Hi, I'm Sarah, and I teach piano.", ["Sarah"]],
  [
    "## About us\nOur technician Matt was very good.\n## What our clients say\nJane Doe, Teacher",
    [],
  ],
  ["## Our team\n### Senior Stylists\nSenior stylists have ten years behind them.", []],
  [
    "## Equipo\n### Íñigo de la Torre\nFisioterapeuta\n### Mª José Gil\nRecepción",
    ["Íñigo de la Torre", "Mª José Gil ?"],
  ],
  ["In 2019 my daughter Becky joined me as a second groomer.", ["Becky"]],
  ["## OUR CREW\n### TAM O'NEILL\nSenior Colourist\n### BOOK NOW\nSee a stylist", ["Tam O'Neill"]],
])("people in %j", (text, names) => {
  expect(read(text).staff.map(({ name, doubt }) => (doubt ? `${name} ?` : name))).toEqual(names);
});

test.each([
  ["## Shipping & Returns\nWe post on Fridays.\n## Care\nWipe it.", ["refunds", "shipping"]],
  ["## Noise cancelling headphones\nThey are quiet.\n## Auto shipping\nWe move cars.", []],
  ["Can I reschedule?\nYes, a day ahead.\nMost insurers refund €30.", ["cancellation"]],
])("policies in %j", (text, ids) => {
  expect(read(text).policies.map(({ policyId }) => policyId)).toEqual(ids);
});

test.each([
  [
    "# The Small Print\nDeposits\nWe take £10.\nMissed appointments\nWe charge half.\nVaccinations\nDogs need them.\n© Paws",
    {
      cancellation: "We charge half.",
      terms: "Deposits\nWe take £10.\nVaccinations\nDogs need them.",
    },
  ],
  [
    "## Cancellations\nTell us a day ahead.\n## No-shows\nWe charge half.\n## What if I'm late?\nWe end on time.",
    {
      cancellation: "Cancellations\nTell us a day ahead.\nNo-shows\nWe charge half.",
      terms: "What if I'm late?\nWe end on time.",
    },
  ],
  [
    "Anula con 24 horas. En caso contrario se cobra la mitad. Hay café.\nEl bono no se devuelve.",
    {
      refunds: "El bono no se devuelve.",
      cancellation: "Anula con 24 horas. En caso contrario se cobra la mitad.",
    },
  ],
])("the words of the policies in %j", (text, policies) => {
  const found = read(text).policies.map(({ policyId, content }) => [policyId, content]);
  expect(Object.fromEntries(found)).toEqual(policies);
});

test("a number alone on its line is a phone, and no part of the address above it", () => {
  expect(read("C/ Bretón, 14 · 50005 Zaragoza\n976 55 01 38")).toMatchObject({
    address: { value: "C/ Bretón, 14, 50005 Zaragoza" },
    phone: { value: "976 55 01 38" },
  });
});

test("each person is given the services that are named beside them", () => {
  const { staff } = read(
    "Hot Stone £60\nReflexology £40\nCupping Therapy £30\nReiki £20\nFacial with Ann £45",
    "## Our team\n### Ann Lee\nOwner\nAnn loves hot stones. She doesn't do cupping.\n### Bo Diaz\nReflexologist\nBo also offers cupping and facials.\n## Rooms\nOne is for reiki.",
  );
  expect(staff.map(({ name, offerKeys }) => [name, offerKeys])).toEqual([
    ["Ann Lee", ["Hot Stone", "Facial with Ann"].map(offerKey)],
    ["Bo Diaz", ["Reflexology", "Cupping Therapy"].map(offerKey)],
  ]);
});

test("a site's colour is no grey, and not that of its errors", () => {
  expect(
    findColor("p{color:#333}.error{color:#f00;border-color:#f00}a{color:rgb(0, 102, 204)}")?.value,
  ).toBe("#0066cc");
  expect(findColor("p{color:#333;background:#fff}")).toBeUndefined();
});
