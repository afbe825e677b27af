// Which services a site names beside each of its people.
import { stemmer } from "stemmer";
import type { Findings, FoundOffer } from "@/shared/contracts/review";
import type { Line } from "@/shared/extractors/general/line";
import { plainLines, sentencesOf } from "./text-lines";

const MOST_LINES_ABOUT_ONE = 4;
/** Enough for "reflexology" to meet "reflexologist". */
const LETTERS_COMPARED = 8;
const SAYS_LITTLE =
  /^(?:sessions?|lessons?|treatments?|appointments?|therapy|with|sesi[oó]n|clases?|tratamiento|valoración)$/;
const DENIES = /\b(?:not|no|never|except|excepto|salvo)\b|n['’]t\b/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const stemsOf = (words: string[]) => words.map((word) => stemmer(word).slice(0, LETTERS_COMPARED));
const firstNameOf = (name: string) => wordsOf(name.replace(/^(?:Dra?\.?|M\.?ª) /, ""))[0] ?? "";

/** From each line that opens with their name, up to the next heading or the next person. */
function wordsAbout(name: string, others: string[], lines: Line[]) {
  const opensWith = (each: string, { text }: Line) =>
    text.toLowerCase().startsWith(each.toLowerCase()) && firstNameOf(text) === firstNameOf(each);
  return lines.flatMap((line, at) => {
    if (!opensWith(name, line)) return [];
    const below = lines.slice(at + 1, at + MOST_LINES_ABOUT_ONE);
    const end = below.findIndex(
      (each) => each.kind === "heading" || others.some((other) => opensWith(other, each)),
    );
    return [line, ...below.slice(0, end < 0 ? undefined : end)]
      .flatMap(({ text }) => sentencesOf(text))
      .filter((sentence) => !DENIES.test(sentence))
      .map((sentence) => stemsOf(wordsOf(sentence)));
  });
}

export function withSpecialities(staff: Findings["staff"], offers: FoundOffer[], pages: Line[][]) {
  const lines = pages.map(plainLines);
  const firstNames = new Set(staff.map(({ name }) => firstNameOf(name)));
  const services = offers
    .filter(({ kind }) => kind === "service")
    .map(({ key, title }) => {
      const words = wordsOf(title.replace(/\(.*\)/, ""));
      const telling = words.filter((word) => word.length > 2 && !SAYS_LITTLE.test(word));
      const [, person = ""] = /(?:\(|\b(?:with|con) )(\p{Lu}\p{L}+)/u.exec(title) ?? [];
      return { key, stems: stemsOf(telling), person: person.toLowerCase() };
    });
  return staff.map((one) => {
    const others = staff.filter((each) => each !== one).map(({ name }) => name);
    const sentences = lines.flatMap((page) => wordsAbout(one.name, others, page));
    const named = services.filter(({ stems, person }) =>
      firstNames.has(person)
        ? person === firstNameOf(one.name)
        : stems.length > 0 && sentences.some((said) => stems.every((stem) => said.includes(stem))),
    );
    return { ...one, offerKeys: named.map(({ key }) => key) };
  });
}
