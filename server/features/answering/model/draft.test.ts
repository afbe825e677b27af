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
  ["Pay at https://pottery.example.test", "https://pottery.example"],
])("%s is not founded on %s", (draft, source) => {
  expect(isFounded(draft, [source])).toBe(false);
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
