import { withoutStruck } from "@/server/features/brain/statements/split";
import { toPlainText } from "@/server/features/brain/text/markdown";
import { tidy } from "@/shared/extractors/dom";
import type { Line } from "@/shared/extractors/general/line";

export const plain = (markdown: string) => tidy(toPlainText(withoutStruck(markdown)));

export const isTable = ({ kind, text }: Line) => kind === "verbatim" && text.startsWith("|");

/** 0 for what is not a heading. */
export const levelOf = ({ kind, marker }: Line) => (kind === "heading" ? marker.trim().length : 0);

export const rowsOf = (table: string) =>
  table
    .split("\n")
    .filter((row) => !/^[|\s:-]+$/.test(row) || !row.includes("-"))
    .map((row) =>
      row
        .replace(/^\||(?<!\\)\|$/g, "")
        .split(/(?<!\\)\|/)
        .map(plain),
    );

/** A document's Markdown or plain text, as the lines that a page is read into. */
export function linesOfText(markdown: string) {
  const lines: Line[] = [];
  let isInTable = false;
  for (const text of markdown.split("\n").map((line) => line.trim())) {
    const last = lines.at(-1);
    const marker = /^(?:#{1,6}|[-*•]|\d+\.) /.exec(text)?.[0] ?? "";
    if (text.startsWith("|") && isInTable && last) last.text += `\n${text}`;
    else if (text.startsWith("|")) lines.push({ kind: "verbatim", marker, text });
    else if (text) {
      const kind = marker.startsWith("#") ? "heading" : marker ? "item" : "text";
      lines.push({ kind, marker, text: text.slice(marker.length) });
    }
    isInTable = text.startsWith("|");
  }
  return lines;
}

/** Each line without its marks, and each row of a table as a line. */
export const plainLines = (lines: Line[]) =>
  lines.flatMap((line) =>
    isTable(line)
      ? rowsOf(line.text).map((cells) => ({ ...line, text: cells.filter(Boolean).join(" | ") }))
      : { ...line, text: plain(line.text) },
  );

export const sentencesOf = (text: string) =>
  text.split(/(?<=[.!?;])(?<!\b(?:Dr|Mrs?|Ms|St)\.) (?=\p{Lu})/u);

/** What stands under such a heading is in other people's words. */
export const IS_PRAISE =
  /\b(?:testimonials?|reviews|kind words|what (?:our |my )?\w+ (?:say|are saying)|opiniones|testimonios|reseñas|lo que dicen|témoignages|avis clients|kundenstimmen|bewertungen|depoimentos)\b/i;
