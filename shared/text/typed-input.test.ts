import { expect, test } from "vitest";
import { parseMoney, toDecimal } from "@/shared/money/money";
import { checkPhone, codeOfZone } from "./phone";

test.each([
  ["", "+1", undefined],
  ["12345", "+1", "Phone number is too short"],
  ["(212) 555-0123", "+1", "+1 212 555 0123"],
  ["212 555 012", "+1", "Invalid phone format for US/Canada"],
  ["07700 900123", "+44", "+44 7700 900123"],
  ["0044 7700 900123", "+1", "+44 7700 900123"],
  ["919876543210", "+91", "+91 98765 43210"],
  ["9198765432", "+91", "+91 91987 65432"],
  ["+91 98765 4321", "+1", "Indian mobile numbers must be 10 digits"],
  ["5876543210", "+91", "Indian mobile numbers must start with 6, 7, 8, or 9"],
  ["612 34 56 78", codeOfZone("Europe/Madrid"), "+34 612 34 56 78"],
  ["612 34 56", codeOfZone("Atlantic/Canary"), "Invalid phone format for Spain"],
  ["212 555 0123", codeOfZone("UTC"), "+1 212 555 0123"],
  ["+34612345678", "+1", "+34 612 34 56 78"],
  ["555 0123 call me", "+1", "Please enter a valid phone number"],
])("the phone number %j with %s gives %j", (typed, code, expected) => {
  const { phone, error } = checkPhone(typed, code);
  expect(phone ?? error).toBe(expected);
});

test("a price becomes whole minor units of its currency", () => {
  expect(parseMoney("19.99", "USD")).toEqual({ minor: 1999, currency: "USD" });
  expect(parseMoney("500", "JPY")).toEqual({ minor: 500, currency: "JPY" });
  expect([parseMoney("19.999", "USD"), parseMoney("5.5", "JPY"), parseMoney("-1", "USD")]).toEqual([
    null,
    null,
    null,
  ]);
  expect(toDecimal({ minor: 1050, currency: "EUR" })).toBe("10.50");
});
