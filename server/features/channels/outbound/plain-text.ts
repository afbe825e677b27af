import { parseLightMarkdown, type Span } from "@/shared/text/light-markdown";

function spell({ text, href }: Span) {
  const target = href?.replace(/^(?:mailto|tel):/i, "");
  const unpunctuated = (written: string) => written.replace(/[^\p{L}\p{N}]/gu, "");
  return !target || unpunctuated(target) === unpunctuated(text) ? text : `${text} (${target})`;
}

/** The agent's Markdown, for a channel that shows text as it is. A link keeps its address. */
export const toPlainText = (markdown: string) =>
  parseLightMarkdown(markdown)
    .map(({ kind, lines }) =>
      lines.map((spans) => (kind === "bullets" ? "- " : "") + spans.map(spell).join("")).join("\n"),
    )
    .join("\n\n");

/** From the best place to break to the worst. A link is broken only if it is longer than a message. */
const BREAKS = [/(?<=\n\n)/, /(?<=\n)/, /(?<=[.!?؟।。] )/, /(?<= )/, /(?:)/u];

/** Splits text into as few pieces as each `fits`. */
export function splitText(text: string, fits: (piece: string) => boolean, depth = 0): string[] {
  const at = BREAKS[depth];
  if (fits(text) || !at) return [text];
  const pieces: string[] = [];
  for (const unit of text.split(at).flatMap((each) => splitText(each, fits, depth + 1))) {
    const last = pieces.at(-1);
    if (last !== undefined && fits(last + unit)) pieces[pieces.length - 1] = last + unit;
    else pieces.push(unit);
  }
  return depth > 0 ? pieces : pieces.map((piece) => piece.trim()).filter(Boolean);
}
