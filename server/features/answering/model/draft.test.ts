import { expect, test } from "vitest";
import { citationsIn, isFounded, wholeSentencesOf, withoutCitations } from "./draft";

test.each([
  ["It is £12.", "Cancelling costs £12.00"],
  ["That's 12 pounds", "**£12** a class"],
  ["USD 1,200.50", "$1200.5"],
  ["Son 1.200,50 €.", "EUR 1,200.50"],
  ["Rs. 500", "₹500"],
  ["料金は３０００円です。", "¥3,000"],
  ["It costs $45", "Class: Taster; Price: 45"],
  ["From £10 to £20", "£10-20"],
  ["Only twelve pounds", "It is twelve pounds."],
  ["For 2 £45", "£45"],
  ["Try 2 of all 3 classes, within 24 hours.", ""],
  ["It costs 45.", "A taster is £45."],
  ["It costs 45.", "Taster ... 45\nWheel ... 60"],
  ["The fee is 1,200 a year.", "| Membership | 1200 |"],
  ["See [our page](https://pottery.example/visit).", "https://pottery.example/visit/"],
])("%s is founded on %s", (draft, source) => {
  expect(isFounded(draft, [source])).toBe(true);
});

test.each([
  ["It is £24.", "Less than 24 hours ahead costs £12."],
  ["It is £12.", "£120, or £12.50"],
  ["It is $12.", "£12"],
  ["It is £**15**.", "£12"],
  ["£12k", "£12"],
  ["£12-15", "£12"],
  ["15€", "12€"],
  ["CHF 15", "CHF 12"],
  ["5000円", "3000円"],
  ["Only twenty-five dollars", "five dollars"],
  ["Price: 15", "£12"],
  ["It costs 45.", "£12"],
  ["It costs 45", "A taster lasts 45 minutes, from 9:45. Save 45%."],
  ["It costs 45.50, with clay.", "£45"],
  ["A taster costs about **45** per person.", "£12"],
  ["It will cost you 12 to 15.", "£12"],
  ["The price of a taster class is 45.", "£12"],
  ["Prices start at 30 for adults.", "£12"],
  ["We charge 45/hour.", "£12"],
  ["You pay only 45 and bring an apron.", "£12"],
  ["There is a deposit of 20\nBook today", "£12"],
  ["It's 45 a month.", "£12"],
  ["Cuesta 45.", "12 €"],
  ["Pay at https://pottery.example.test", "https://pottery.example"],
])("%s is not founded on %s", (draft, source) => {
  expect(isFounded(draft, [source])).toBe(false);
});

test.each([
  "We open at 9, and close at 5.30.",
  "It is 45 minutes long.",
  "The class size is 8.",
  "We are at number 45. Call 555 0100.",
  "It costs 2 credits.",
  "It will cost you 10 minutes.",
  "You pay 50% now, and pay 30 days later for the rest.",
  "Please pay 2 or 3 days before.",
  "Please pay 1.5 hours before, or pay by 5.",
  "You can pay 24/7.",
  "The price is 2 for 1.",
  "The price for 2 is the same.",
  "The fee is due at 10:30.",
  "Prices are 10 per cent lower in 2027.",
  "The deadline to pay the fee is 5 p.m.",
  "The last day for the deposit is 15 March.",
  "The battery charges 0 to 80 in an hour.",
  "It's 2 a week, in groups of 6.",
])("%s names no price", (draft) => {
  expect(isFounded(draft, [])).toBe(true);
});

test.each([
  ["It costs £12.", ""],
  ["It costs £12.50. And", "It costs £12.50. "],
  ["Yes.[1] It", "Yes.[1] "],
  ["はい。駐車", "はい。"],
  ["- one\n- tw", "- one\n"],
])("the whole sentences of %j are %j", (text, whole) => {
  expect(wholeSentencesOf(text)).toBe(whole);
});

test("citations are read and removed, and a link is left alone", () => {
  const text = "Free [2]. See [1](https://a.example) [3, 2].";
  expect(citationsIn(text)).toEqual([2, 3]);
  expect(withoutCitations(text)).toBe("Free. See [1](https://a.example).");
});
