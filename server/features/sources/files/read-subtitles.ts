import { tidy } from "@/shared/extractors/dom";
import { prose } from "@/shared/extractors/sites/site";

const PARAGRAPH_LENGTH = 400;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };

export const isSubtitles = (text: string) => /^\s*(?:WEBVTT|\d+ *\n+[\d:,.]+ *-->)/.test(text);

const withoutMarkup = (line: string) =>
  line
    .replace(/<v[^ <>]* ([^<>]+)>/g, "$1: ")
    .replace(/<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi, "")
    .replace(/&(\w+);/g, (entity, name: string) =>
      Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : entity,
    );

function spokenLines(text: string) {
  const lines = text.split("\n").map(tidy);
  let isInCue = false;
  return lines.filter((line, index) => {
    const isTiming = line.includes("-->");
    // Automatic captions leave a blank line between a cue's timing and its words.
    if (isTiming) isInCue = true;
    else if (!line && !lines[index - 1]?.includes("-->")) isInCue = false;
    const isCueNumber = /^\d+$/.test(line) && lines[index + 1]?.includes("-->");
    return isInCue && line && !isTiming && !isCueNumber;
  });
}

/** The words of an SRT or WebVTT file, in paragraphs. */
export function readSubtitles(text: string) {
  const lines = spokenLines(text).map((line) => tidy(withoutMarkup(line)));
  const paragraphs: string[] = [];
  let paragraph = "";
  // Rolling captions repeat each line as it moves up.
  for (const line of lines.filter((each, index) => each !== lines[index - 1])) {
    paragraph += ` ${line}`;
    const isFull = paragraph.length > PARAGRAPH_LENGTH * (/[.!?。]$/.test(line) ? 1 : 1.5);
    if (!isFull) continue;
    paragraphs.push(tidy(paragraph));
    paragraph = "";
  }
  return prose([...paragraphs, tidy(paragraph)].join("\n\n"));
}
