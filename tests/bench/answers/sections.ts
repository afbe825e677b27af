import { FITTED_PAGES, readBusinesses } from "./businesses";

const businesses = readBusinesses(FITTED_PAGES);
export const questions = businesses.flatMap((business) => business.questions);
export const texts = businesses.flatMap(({ documents }) => documents.map(({ text }) => text));
const paragraphs = texts.flatMap((text) => text.split("\n\n")).filter((each) => each.length > 80);

/** Numbered, since text that a site repeats is dropped. */
const section = (n: number) => ({
  title: `Topic ${n}`,
  text: `Note ${n}. ${paragraphs[n % paragraphs.length]}`,
});
export const sections = (first: number, count: number) =>
  Array.from({ length: count }, (_, n) => section(first + n));
