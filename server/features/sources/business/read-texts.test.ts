import { expect, test } from "vitest";
import { findColor } from "./find-look";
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
])("people in %j", (text, names) => {
  expect(read(text).staff.map(({ name, doubt }) => (doubt ? `${name} ?` : name))).toEqual(names);
});

test.each([
  ["## Shipping & Returns\nWe post on Fridays.\n## Care\nWipe it.", ["refunds", "shipping"]],
  ["## Noise cancelling headphones\nThey are quiet.\n## Auto shipping\nWe move cars.", []],
])("policies in %j", (text, ids) => {
  expect(read(text).policies.map(({ policyId }) => policyId)).toEqual(ids);
});

test("a site's colour is no grey, and not that of its errors", () => {
  expect(
    findColor("p{color:#333}.error{color:#f00;border-color:#f00}a{color:rgb(0, 102, 204)}")?.value,
  ).toBe("#0066cc");
  expect(findColor("p{color:#333;background:#fff}")).toBeUndefined();
});
