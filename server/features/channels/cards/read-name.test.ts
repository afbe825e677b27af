import { expect, test } from "vitest";
import { readName } from "./read-name";

test.each([
  ["sam", "sam"],
  ["It's Sam Price.", "Sam Price"],
  ["my name is oluwaseun adeyemi", "oluwaseun adeyemi"],
  ["me llamo José de la Cruz", "José de la Cruz"],
  ["Sunday Okafor", "Sunday Okafor"],
  ["May", "May"],
  ["Will O'Brien", "Will O'Brien"],
])("%s gives a name", (text, name) => expect(readName(text)).toBe(name));

test.each([
  "never mind",
  "No Thanks",
  "cancel that",
  "what about monday",
  "talk to a person",
  "ok",
])("%s is no name", (text) => expect(readName(text)).toBeUndefined());
