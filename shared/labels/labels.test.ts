import { expect, test } from "vitest";
import { type Labels, translate } from "./labels";

const sources = import.meta.glob<string>(
  ["../../{components,dashboard,server,shared}/**/*.{ts,tsx}", "!**/*.test.ts"],
  { eager: true, query: "?raw", import: "default" },
);
const labelsInUse = new Set(
  Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\b(?:t|translatable)\(\s*"([^"]+)"/g)].map(([, label]) => label),
  ),
);
const translations = import.meta.glob<{ labels: Labels }>("./translations/*.json", {
  eager: true,
  import: "default",
});

const slotsOf = (text: string) => text.match(/\{\w+\}/g)?.toSorted();

test.each(["ar", "de", "es", "fr", "hi", "pt"])(
  "%s has every label in use and no other, each with its slots",
  (language) => {
    const labels = translations[`./translations/${language}.json`]?.labels ?? {};
    expect(new Set(Object.keys(labels))).toEqual(labelsInUse);
    for (const [label, text] of Object.entries(labels))
      expect({ label, slots: slotsOf(text) }).toEqual({ label, slots: slotsOf(label) });
  },
);

test("a slot's value is used as it is, and a label with no translation stays in English", () => {
  const labels = { "{name} team": "Equipo de {name}" };
  expect(translate(labels, "{name} team", { name: "$& {name}" })).toBe("Equipo de $& {name}");
  expect(translate(labels, "constructor")).toBe("constructor");
});
