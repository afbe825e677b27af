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

const SIGNS: Record<PolicyId, { heading: RegExp; sentence?: RegExp }> = {
  cancellation: {
    heading:
      /\b(?:cancel[\wóç]*|anulaci[\wó]+|annulations?|stornierung\w*|no-shows?|missed appointments?)\b/i,
    sentence: /^(?=.*\b(?:cancel\w*|no-shows?)\b).*\b(?:notice|hours?|days?|charged?|fee)\b/i,
  },
  refunds: {
    heading:
      /\b(?:refunds?|returns|return policy|devoluciones|reembolsos?|remboursements?|retours)\b/i,
    sentence: /\b(?:non-)?refund\w*/i,
  },
  shipping: {
    heading: /\b(?:ship(?:ping)?|deliver(?:y|ies)|postage|envíos?|livraisons?|versand)\b/i,
    sentence: /\bwe ship\b|\b(?:shipping|delivery|postage) (?:is|costs|takes)\b/i,
  },
  privacy: {
    heading: /\b(?:privacy|data protection|privacidad|protección de datos|datenschutz\w*)\b/i,
  },
  terms: { heading: /\bterms (?:and|&|of) \w+|^terms$|\bT&Cs?\b/i },
};

const OF_POLICIES =
  /\b(?:our|and|of|use|service|conditions|polic(?:y|ies)|information|info|notice|statement|late(?:ness)?|bookings?|appointments?|deposits?|exchanges?|reschedul\w+|changes|collection|políticas?|politique|de|y|cambios|citas|reservas)\b/gi;

/** "Noise cancelling headphones" has the word, and is no policy. */
function headsAPolicy(heading: string, sign: RegExp) {
  if (heading.length > LONGEST_HEADING || !sign.test(heading)) return false;
  const rest = Object.values(SIGNS).reduce(
    (words, each) => words.replace(new RegExp(each.heading, "gi"), ""),
    heading,
  );
  return /\?$|polic(?:y|ies)\b/i.test(heading) || !/\p{L}/u.test(rest.replace(OF_POLICIES, ""));
}

function underHeading(lines: Line[], sign: RegExp) {
  for (const [start, line] of lines.entries()) {
    const level = levelOf(line);
    if (!level || !headsAPolicy(line.text, sign)) continue;
    const rest = lines.slice(start + 1);
    const end = rest.findIndex(
      (each) =>
        each.kind === "heading" && (levelOf(each) <= level || each.text === AROUND_THE_PAGE),
    );
    const content = rest
      .slice(0, end < 0 ? undefined : end)
      .map(({ kind, text }) => (kind === "item" ? `- ${text}` : text))
      .join("\n");
    if (content) return { heading: line.text, content };
  }
  return undefined;
}

/** "Cancellations. Text us by noon": a paragraph that opens with its own heading. */
function runIn(lines: Line[], sign: RegExp) {
  for (const { kind, text } of lines) {
    const [, heading = "", content] = /^([^.:?]+)[.:] (\p{Lu}.+[.!])$/u.exec(text) ?? [];
    const isLabel = heading.split(" ").length <= MOST_WORDS_RUN_IN;
    if (content && kind !== "heading" && isLabel && headsAPolicy(heading, sign))
      return { heading, content };
  }
  return undefined;
}

/** Those under a heading come first, from whichever page. */
export function findPolicies(pages: { lines: Line[]; page: ReviewedPage }[]): Findings["policies"] {
  const plain = pages.map(({ lines, page }) => ({ page, lines: plainLines(lines) }));
  return policyIdSchema.options.flatMap((policyId) => {
    const { heading, sentence } = SIGNS[policyId];
    const headed = plain.flatMap(({ lines, page }) => {
      const found = underHeading(lines, heading) ?? runIn(lines, heading);
      return found
        ? { page, content: found.content, quote: `${found.heading}\n${found.content}` }
        : [];
    });
    const stated = plain.flatMap(({ lines, page }) => {
      const content = lines
        .flatMap(({ kind, text }) => (kind === "heading" ? [] : sentencesOf(text)))
        .filter((each) => /[.!]$/.test(each) && sentence?.test(each))
        .join(" ");
      return content ? { page, content, quote: content } : [];
    });
    return [...headed, ...stated].slice(0, 1).map(({ page, content, quote }) => ({
      policyId,
      page,
      content: content.slice(0, LONGEST_POLICY),
      quote: quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote,
      doubt: content.length > LONGEST_POLICY ? "It is too long, so its end is missing." : undefined,
    }));
  });
}
