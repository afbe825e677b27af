import { expect, test } from "vitest";
import { parse } from "@/tests/fixtures/pages/pages";
import { readBusiness } from "./read-business";

const read = (html: string, url = "https://rowanhair.example/prices") =>
  readBusiness(parse(html, url), new URL(url));
const itemsOn = (html: string, url?: string) =>
  read(html, url).items.map(({ title, price, currency, minutes, isFrom }) =>
    [title, isFrom && "from", price, currency, minutes].filter(Boolean).join(" / "),
  );

test("a page's name, main number, address and hours are found around its content", () => {
  const business = read(`<title>Prices | Rowan Hair Studio</title>
    <header><a href="tel:+441174960123"><svg></svg></a></header>
    <main><h1>Prices</h1><p>Complaints go to the salon council on 0207 946 0999.</p></main>
    <footer><h3>Opening hours</h3><table><tr><td>Tuesday - Friday<td>9am - 6pm<tr><td>Saturday<td>9am - 1pm</table>
    <h3>Find us</h3><p>14 Mill Lane<br>Bristol<br>BS1 4DJ</p><p>Call 0117 496 0123 or write to <a href="mailto:hi@rowanhair.example">us</a></p></footer>`);
  expect(business).toMatchObject({
    name: "Rowan Hair Studio",
    phone: "0117 496 0123",
    email: "hi@rowanhair.example",
    address: "14 Mill Lane, Bristol, BS1 4DJ",
  });
  expect(
    business.hours?.flatMap(({ day, timeSlots }) =>
      timeSlots.map(({ endTime }) => `${day} ${endTime}`),
    ),
  ).toEqual([
    "Tuesday 18:00",
    "Wednesday 18:00",
    "Thursday 18:00",
    "Friday 18:00",
    "Saturday 13:00",
  ]);
});

test.each([
  ["1200 N Elm Cir Suite B12<br>Mesa, AZ 85201", "1200 N Elm Cir Suite B12, Mesa, AZ 85201"],
  ["88 2nd Ave #4, Tacoma, WA 98402", "88 2nd Ave #4, Tacoma, WA 98402"],
  ["9 Park Dr.<br>STE. 160<br>Mesa, AZ 85201", "9 Park Dr., STE. 160, Mesa, AZ 85201"],
  ["Kaiserring 12, 68161 Mannheim", "Kaiserring 12, 68161 Mannheim"],
  [
    "Unit 3, The Old Dairy<br>Haugh Lane<br>Hexham<br>NE46 3PU",
    "Unit 3, The Old Dairy, Haugh Lane, Hexham, NE46 3PU",
  ],
  ["745 Wall St<br>Bend, OR 97703<br>541.555.0172", "745 Wall St, Bend, OR 97703"],
  ["Beginning Spring 2022, we are Offering 20 places.", undefined],
])("the address in %s is %s", (html, address) => {
  expect(read(`<p>${html}</p>`).address).toBe(address);
});

test.each([
  [
    "a table",
    `<table><tr><th>Service<th>Time<th>Junior<th>Senior<th>Deposit<tr><td>Cut<td>45 min<td>£30<td><s>£45</s> £40<td>£10<tr><td>Colour<td>1 hr 30<td><td>from £80<td>£20</table>`,
    [
      "Cut (Junior) / 30.00 / GBP / 45",
      "Cut (Senior) / 40.00 / GBP / 45",
      "Colour / from / 80.00 / GBP / 90",
    ],
  ],
  [
    "a table of plans",
    "<table><tr><th><th>Silver<th>Gold<tr><td>Wax<td>No<td>Yes<tr><td>Price<td>$20<td>$1,250</table>",
    ["Silver / 20.00 / USD", "Gold / 1250.00 / USD"],
  ],
  [
    "a list",
    "<ul><li>Beard trim (20 mins) ..... £12<li>Herrenschnitt – 24,50 €<li>£8 Fringe<li>Balayage £95–£140</ul>",
    [
      "Beard trim / 12.00 / GBP / 20",
      "Herrenschnitt / 24.50 / EUR",
      "Fringe / 8.00 / GBP",
      "Balayage / from / 95.00 / GBP",
    ],
  ],
  [
    "cards",
    "<div><h3>Deep tissue</h3><p>90 minutes on back and neck.</p><p>£70</p></div><div><h3>Facial</h3><p>30 min £30, 60 min £55</p></div>",
    [
      "Deep tissue / 70.00 / GBP / 90",
      "Facial (30 min) / 30.00 / GBP / 30",
      "Facial (60 min) / 55.00 / GBP / 60",
    ],
  ],
  [
    "a card with a subtitle, and amounts in its list",
    "<div><div><h3>Gold</h3><span>For regulars</span></div><div>£90</div><ul><li>Save £15<li>Free tea</ul></div>",
    ["Gold / 90.00 / GBP"],
  ],
  [
    "running text",
    "<p>A taster costs £45 and lasts two hours. Our weekend course is £180, and private lessons are £40 an hour.</p>",
    [
      "Taster / 45.00 / GBP / 120",
      "Weekend course / 180.00 / GBP",
      "Private lessons / 40.00 / GBP",
    ],
  ],
  [
    "a product's page",
    "<h1>Oak Bowl</h1><p>12 reviews</p><p>Turned by hand. It takes a week. $34<sup>50</sup></p><button>Add to cart</button>",
    ["Oak Bowl / 34.50 / USD"],
  ],
  [
    "amounts that buy nothing",
    "<p>Free delivery on orders over £50. Save £10 in March! A deposit of £20 holds your date. We raised £3,000 for the school. £5 off for students.</p>",
    [],
  ],
])("offers are read from %s", (_, html, items) => {
  expect(itemsOn(html)).toEqual(items);
});

test("a dollar is the site's own, and an article's prices are nobody's offer", () => {
  expect(itemsOn("<p>Cut $40</p>", "https://hair.example.ca")).toEqual(["Cut / 40.00 / CAD"]);
  expect(
    itemsOn('<meta property="article:published_time" content="2030-01-01"><p>Cut $40</p>'),
  ).toEqual([]);
});
