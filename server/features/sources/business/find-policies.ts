// A policy is the section that is headed so, or else the sentences that plainly state it.
import { type PolicyId, policyIdSchema } from "@/shared/contracts/catalog/policies";
import { type Findings, LONGEST_POLICY, type ReviewedPage } from "@/shared/contracts/review";
import type { Line } from "@/shared/extractors/general/line";
import { levelOf, plainLines, sentencesOf } from "./text-lines";

const LONGEST_HEADING = 70;
const MOST_WORDS_RUN_IN = 4;
const LONGEST_QUOTE = 200;
/** The heading under which a capture adds what it found around a page's content. */
const AROUND_THE_PAGE = "Contact details and opening hours";
const IS_A_HOUSE_RULE = /\b(?:deposits?|late(?:ness)?|retrasos?|señal)\b/i;
const IS_A_CREDIT = /^(?:©|copyright\b)/i;

const SIGNS: Record<PolicyId, { heading: RegExp; sentence?: RegExp }> = {
  cancellation: {
    heading:
      /\b(?:cancel[\wóç]*|anulaci[\wó]+|annulations?|stornierung\w*|no-shows?|reschedul\w+|missed appointments?)\b/i,
    sentence:
      /^(?=.*\b(?:cancel\w*|anula\w*|reschedul\w+|no-shows?|can(?:no|['’])t make it)\b).*\b(?:notice|hours?|days?|charged?|fee|horas|días|antelación)\b/i,
  },
  refunds: {
    heading:
      /\b(?:refund(?:s|able)?|returns|return policy|devoluciones|reembolsos?|remboursements?|retours)\b/i,
    sentence: /^(?!.*\b(?:insur|seguro|mutua)).*\b(?:refund|reembols|se devuelve|devoluci)/i,
  },
  shipping: {
    heading: /\b(?:ship(?:ping)?|deliver(?:y|ies)|postage|envíos?|livraisons?|versand)\b/i,
    sentence: /\bwe ship\b|\b(?:shipping|delivery|postage) (?:is|costs|takes)\b/i,
  },
  privacy: {
    heading: /\b(?:privacy|data protection|privacidad|protección de datos|datenschutz\w*)\b/i,
  },
  // The house rules that no other policy holds.
  terms: {
    heading: new RegExp(
      String.raw`\b(?:terms|T&Cs?|policies|small print|house rules|etiquette|condiciones|normas)\b|${IS_A_HOUSE_RULE.source}`,
      "i",
    ),
    sentence:
      /\bdeposit\b.*\b(?:required|book\w*|secures?)\b|\b(?:arrive|are|running) (?:.{1,25} )?late\b/i,
  },
};
/** Such a sentence finishes the one before it. */
const GOES_ON =
  /^(?:otherwise|after that|if not|en caso contrario|de lo contrario|si no|pasado ese)\b/i;

const OF_POLICIES =
  /\b(?:our|the|salon|studio|and|of|use|arrivals?|service|conditions|polic(?:y|ies)|information|info|notice|statement|late(?:ness)?|bookings?|appointments?|deposits?|exchanges?|changes|collection|políticas?|politique|de|y|cambios|citas|reservas)\b/gi;

/** "Noise cancelling headphones" has the word, and is no policy. */
function headsAPolicy(heading: string, sign: RegExp) {
  if (heading.length > LONGEST_HEADING || !sign.test(heading)) return false;
  const rest = Object.values(SIGNS).reduce(
    (words, each) => words.replace(new RegExp(each.heading, "gi"), ""),
    heading,
  );
  return /\?$|polic(?:y|ies)\b/i.test(heading) || !/\p{L}/u.test(rest.replace(OF_POLICIES, ""));
}

/** Below any real heading's. */
const LEVEL_OF_LABEL = 7;

/** A short line above a paragraph heads it, whatever its markup. */
function levelAt(lines: Line[], at: number) {
  const [line, next] = [lines[at], lines[at + 1]];
  if (line?.kind !== "text") return line ? levelOf(line) : 0;
  const isLabel =
    line.text.endsWith("?") ||
    (line.text.split(" ").length <= MOST_WORDS_RUN_IN && /^\p{Lu}[^\d.!]*$/u.test(line.text));
  return isLabel && next?.kind === "text" && /[.!]$/.test(next.text) ? LEVEL_OF_LABEL : 0;
}

/** A heading with the lines under it, or "Cancellations. Text us by noon", which has its own. */
function sectionAt(lines: Line[], start: number, sign: RegExp) {
  const [line, level] = [lines[start], levelAt(lines, start)];
  if (!line) return undefined;
  if (!level) {
    const [, heading = "", text] = /^([^.:?]+)[.:] (\p{Lu}.+[.!])$/u.exec(line.text) ?? [];
    const isLabel = heading.split(" ").length <= MOST_WORDS_RUN_IN && headsAPolicy(heading, sign);
    return text && isLabel ? { heading, source: [line], body: [{ ...line, text }] } : undefined;
  }
  if (!headsAPolicy(line.text, sign)) return undefined;
  const end = lines.findIndex(({ text }, at) => {
    const its = at > start && levelAt(lines, at);
    return its && (its <= level || text === AROUND_THE_PAGE);
  });
  const body = lines.slice(start + 1, end < 0 ? undefined : end);
  return body.length > 0 ? { heading: line.text, source: [line, ...body], body } : undefined;
}

const toText = (lines: Line[]) =>
  lines.map(({ kind, text }) => (kind === "item" ? `- ${text}` : text)).join("\n");

/** Every section of a page that is headed so. */
function headed(lines: Line[], sign: RegExp, leftOut: Set<Line>) {
  const source = new Set<Line>();
  const isKept = (line: Line) => !leftOut.has(line) && !IS_A_CREDIT.test(line.text);
  const [first, second] = lines.flatMap((line, at) => {
    const section = !source.has(line) && isKept(line) && sectionAt(lines, at, sign);
    if (!section || !section.body.some(isKept)) return [];
    for (const each of section.source) if (isKept(each)) source.add(each);
    return section;
  });
  if (!first) return undefined;
  // The policy's own title says what a lone section is about, unless it is one of the house rules.
  const needsHeadings =
    second || (sign === SIGNS.terms.heading && IS_A_HOUSE_RULE.test(first.heading));
  const quote = toText([...source]);
  const content = needsHeadings ? quote : toText(first.body.filter(isKept));
  return { content, quote, source: [...source] };
}

function stated(lines: Line[], sign: RegExp | undefined, leftOut: Set<Line>) {
  const content = lines
    .filter((line) => line.kind !== "heading" && !leftOut.has(line))
    .flatMap(({ text }) =>
      sentencesOf(text.replace(/^\*+ ?/, "")).filter(
        (each, at, all) =>
          /[.!]$/.test(each) &&
          (sign?.test(each) || (GOES_ON.test(each) && sign?.test(all[at - 1] ?? ""))),
      ),
    )
    .join(" ");
  return content ? { content, quote: content, source: [] } : undefined;
}

/** Those under a heading come first, from whichever page. */
export function findPolicies(pages: { lines: Line[]; page: ReviewedPage }[]): Findings["policies"] {
  const plain = pages.map(({ lines, page }) => ({ page, lines: plainLines(lines) }));
  const taken = new Set<Line>();
  return policyIdSchema.options.flatMap((policyId) => {
    const { heading, sentence } = SIGNS[policyId];
    const leftOut = policyId === "terms" ? taken : new Set<Line>();
    const [found] = [
      ...plain.map(({ lines, page }) => ({ page, words: headed(lines, heading, leftOut) })),
      ...plain.map(({ lines, page }) => ({ page, words: stated(lines, sentence, leftOut) })),
    ].flatMap(({ page, words }) => (words ? { page, ...words } : []));
    if (!found) return [];
    const { page, content, quote, source } = found;
    for (const line of source) taken.add(line);
    return {
      policyId,
      page,
      content: content.slice(0, LONGEST_POLICY),
      quote: quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote,
      doubt: content.length > LONGEST_POLICY ? "It is too long, so its end is missing." : undefined,
    };
  });
}
