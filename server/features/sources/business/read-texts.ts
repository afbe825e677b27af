// A business's details, offers, people and policies, from the text of its pages or of any document.
import {
  CONTACT_FINDERS,
  type ContactKind,
  IS_SOMEONE_ELSES,
} from "@/server/features/business/reading/find-contacts";
import type { Findings, FoundOffer, ReviewedPage } from "@/shared/contracts/review";
import type { Line } from "@/shared/extractors/general/line";
import { chooseMain, findOpeningHours } from "./find-details";
import { findOffers, mergeOffers } from "./find-offers";
import { findPolicies } from "./find-policies";
import { withSpecialities } from "./find-specialities";
import { findStaff, mergeStaff } from "./find-staff";
import { dollarOf } from "./read-amounts";
import { linesOfText, plainLines, sentencesOf } from "./text-lines";

const LONGEST_QUOTE = 300;

export interface PageText extends ReviewedPage {
  /** Markdown or plain text. */
  text: string;
}

export interface Texts {
  pages: PageText[];
  /** The currency of a bare "$", where a page's address does not tell. */
  dollar?: string;
}

export interface TextFindings {
  findings: Findings;
  /** Every page's own, in their order, with those that repeat another page's. */
  offersByPage: FoundOffer[][];
}

interface Read {
  page: ReviewedPage;
  lines: Line[];
}

function findContact(kind: ContactKind, pages: Read[]) {
  const found = pages.flatMap(({ page, lines }) => {
    const rows = plainLines(lines).map(({ text }) => text.replaceAll(" | ", " "));
    const sentences = rows.flatMap(sentencesOf);
    return CONTACT_FINDERS[kind](rows.join("\n")).flatMap((value) => {
      // An address may run over several lines.
      const [start = value] = value.split(", ");
      const sentence = sentences.find((each) => each.includes(start)) ?? value;
      const at = sentence.indexOf(start);
      if (IS_SOMEONE_ELSES.test(sentence.slice(0, at))) return [];
      const from = Math.max(0, at - LONGEST_QUOTE / 2);
      const quote = sentence.includes(value) ? sentence.slice(from, from + LONGEST_QUOTE) : value;
      return { value, quote, page };
    });
  });
  const main = chooseMain(
    kind,
    found.map(({ value }) => value),
  );
  const given = found.filter(({ value }) => value === main);
  return given.toSorted((a, b) => a.quote.length - b.quote.length)[0];
}

function findWeek(pages: Read[]): Findings["hours"] {
  const found = pages.flatMap(({ page, lines }) => {
    const { value, quote = "" } = findOpeningHours(lines) ?? {};
    return value
      ? { value: value.hours, note: value.hoursNote.slice(0, LONGEST_QUOTE), quote, page }
      : [];
  });
  const [first] = found;
  const other = found.find(({ value }) => JSON.stringify(value) !== JSON.stringify(first?.value));
  return first && other ? { ...first, doubt: `${other.page.title} gives other hours.` } : first;
}

export function readTexts({ pages, dollar }: Texts): TextFindings {
  const read = pages.map(({ text, ...page }) => ({ page, lines: linesOfText(text) }));
  const offersByPage = read.map(({ page, lines }) =>
    findOffers(lines, page, (page.url && dollarOf(new URL(page.url).hostname)) || dollar),
  );
  const offers = mergeOffers(offersByPage);
  const staff = mergeStaff(read.flatMap(({ page, lines }) => findStaff(lines, page)));
  return {
    offersByPage,
    findings: {
      phone: findContact("phone", read),
      email: findContact("email", read),
      address: findContact("address", read),
      hours: findWeek(read),
      offers,
      staff: withSpecialities(
        staff,
        offers,
        read.map(({ lines }) => lines),
      ),
      policies: findPolicies(read),
    },
  };
}
