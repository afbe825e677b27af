import { and, between, eq } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import type { Found } from "./search/gather-evidence";
import { passages } from "./tables";
import type { Passage } from "./text/passages";

/** What fits a chat bubble. */
const MAX_ANSWER_LENGTH = 900;
/** How many passages either side of the best one may be quoted. */
const REACH = 6;

/** A caption above a page's first heading, which matches well and says nothing. */
const isCaption = ({ headings, text }: Passage) =>
  headings.length === 0 && text.length < 80 && !/[.!。\d]/.test(text);

/** The passage under its heading, with as much more of its section as fits. */
export async function quote(db: Db, best: Found) {
  const { documentId, position, signals } = best;
  const nearby = await db
    .select()
    .from(passages)
    .where(
      and(
        eq(passages.documentId, documentId),
        between(passages.position, position - REACH, position + REACH),
      ),
    )
    .orderBy(passages.position);

  const firstSection = nearby.find((row) => row.position > position && row.headings.length > 0);
  const anchor = (isCaption(best) && firstSection) || best;
  // When only the heading matched, the answer is at the start of its section, not in the middle.
  const isAboutHeading =
    signals.headingCosine > signals.cosine && signals.coverage <= signals.headingCoverage;

  // Paragraphs with no heading belong together only as the answer to their title.
  const isSection = anchor.headings.length > 0 || isAboutHeading;
  const section = isSection
    ? nearby.filter((row) => row.headings.join() === anchor.headings.join())
    : [];
  const textAt = (at: number) =>
    (at === anchor.position ? anchor : section.find((row) => row.position === at))?.text;

  let start = anchor.position;
  while (isAboutHeading && textAt(start - 1)) start--;

  const heading = anchor.headings.length > 0 ? `**${anchor.headings.at(-1)}**\n\n` : "";
  const parts = [textAt(start)];
  const fits = (more?: string) =>
    more && `${heading}${[...parts, more].join("\n\n")}`.length <= MAX_ANSWER_LENGTH;
  for (let at = start - 1; fits(textAt(at)); at--) parts.unshift(textAt(at));
  for (let at = start + 1; fits(textAt(at)); at++) parts.push(textAt(at));

  const text = parts.join("\n\n");
  return { answer: heading + text, text };
}
