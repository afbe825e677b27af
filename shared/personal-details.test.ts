import { expect, test } from "vitest";
import { findPersonalDetails, removeDetails } from "./personal-details";

test("a name, an address and a phone number are found and removed", () => {
  const text = "Thanks, Sam! We sent the Sample to sam@example.com and rang +44 (20) 7946-0000.";
  const details = findPersonalDetails(text, "Sam Reed");
  expect(details).toEqual(["Sam", "sam@example.com", "+44 (20) 7946-0000"]);
  expect(removeDetails(text, details)).toBe("Thanks! We sent the Sample to and rang.");
});

test("prices and opening hours are not personal", () => {
  expect(findPersonalDetails("£1 200 000, from 09:00-17:30 (2030)", "(a")).toEqual([]);
});
