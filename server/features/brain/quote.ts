import { and, between, eq, sql } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import { MAX_ANSWER_LENGTH } from "@/shared/agent-limits";
import type { Found } from "./search/gather-evidence";
import { documents, passages } from "./tables";
import type { Passage } from "./text/passages";

/** How many passages either side of the best one may be quoted. */
const REACH = 6;

/** A caption above a page's first heading, which matches well and says nothing. */
const isCaption = ({ headings, text }: Passage) =>
  headings.length === 0 && text.length < 80 && !/[.!。\d]/.test(text);

/** The owner's words, whole. The question goes above them, since the visitor's may differ from it. */
export async function quoteTaught(db: Db, best: Found) {
  const [taught] = await db
    .select({ text: documents.text })
    .from(documents)
    .where(eq(documents.id, best.documentId));
  const { text } = taught ?? best;
  const headed = `**${best.documentTitle}**\n\n${text}`;
  return { answer: headed.length <= MAX_ANSWER_LENGTH ? headed : text, text };
}

const passagesBetween = prepared("passages_between", (db) =>
  db
    .select()
    .from(passages)
    .where(
      and(
        eq(passages.documentId, sql.placeholder("documentId")),
        between(passages.position, sql.placeholder("from"), sql.placeholder("to")),
      ),
    )
    .orderBy(passages.position),
);

/** The passage under its heading, with as much more of its section as fits. */
export async function quote(db: Db, best: Found) {
  const { documentId, position, signals } = best;
  const nearby = await passagesBetween(db).execute({
    documentId,
    from: position - REACH,
    to: position + REACH,
  });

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
