// Which of the numbers, addresses and hours in some lines are the business's own.
import { statementsOf } from "@/server/features/brain/statements/split";
import { toPlainText } from "@/server/features/brain/text/markdown";
import type { ContactKind } from "@/server/features/business/reading/find-contacts";
import { findHours } from "@/server/features/business/reading/find-hours";
import { detectLanguage } from "@/server/features/language/languages";
import { tidy } from "@/shared/extractors/dom";
import type { Line } from "@/shared/extractors/general/line";

const MOST_LINES_OF_HOURS = 16;

export const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** "+44 117…" and "0117…" are one number, and an address may be given with or without its town. */
const KEYS: Record<ContactKind, (value: string) => string> = {
  phone: (value) => value.replace(/\D/g, "").slice(-8),
  address: (value) => lettersOf(value.split(" ").slice(0, 3).join("")),
  email: (value) => value.toLowerCase(),
};

/** The main one is the one that is given most often, and then first. Its fullest spelling is kept. */
export function chooseMain(kind: ContactKind, found: string[]) {
  const groups = new Map<string, string[]>();
  for (const value of found)
    groups.set(KEYS[kind](value), [...(groups.get(KEYS[kind](value)) ?? []), value]);
  const [main] = [...groups.values()].sort((a, b) => b.length - a.length);
  return kind === "address" ? main?.toSorted((a, b) => b.length - a.length)[0] : main?.[0];
}

export function findOpeningHours(lines: Line[]) {
  const starts = lines.flatMap(({ kind }, index) =>
    kind === "heading" || index === 0 ? index : [],
  );
  for (const [place, start] of starts.entries()) {
    const section = lines
      .slice(start, starts[place + 1])
      .map(({ text }) => text.replace(/\|(?: -+ \|)*/g, " "));
    const [heading = "", ...rest] = lines[start]?.kind === "heading" ? section : ["", ...section];
    const text = rest.slice(-MOST_LINES_OF_HOURS).join("\n");
    const language = detectLanguage(`${heading} ${text}`) ?? "en";
    const statements = statementsOf(text, language).map((statement) =>
      tidy(toPlainText(statement.text)),
    );
    const found =
      /\d/.test(text) && findHours({ heading: toPlainText(heading), statements, language });
    if (found) return found;
  }
  return undefined;
}
