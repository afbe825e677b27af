/** A heading has a `level`. Any other block is one line of a paragraph, list or table. */
export interface Block {
  text: string;
  level?: number;
  startsParagraph: boolean;
}

/** A bold line or a question on its own acts as a heading, below the six real levels. */
const BOLD_LEVEL = 7;
export const QUESTION_LEVEL = 8;
const MAX_HEADING_LENGTH = 200;

const isTableRule = (line = "") => line.includes("|") && /^[\s|:]*-[\s|:-]*$/.test(line);

const cellsOf = (row: string) =>
  row
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll("\\|", "|").trim());

/** Without Markdown's marks. A link keeps its words. */
export const toPlainText = (markdown: string) =>
  markdown
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\*+|`+|^- /gm, "")
    .replace(/\\([^\p{L}\p{N}\s])/gu, "$1");

/** "- **Haircut**: Price £30, Length 45 min" */
function rowToLine([name = "", ...values]: string[], [, ...columns]: string[]) {
  const facts = values.flatMap((value, index) =>
    value ? `${toPlainText(columns[index] ?? "")} ${value}`.trim() : [],
  );
  const label = name && `**${name.replaceAll("**", "")}**`;
  return `- ${[label, facts.join(", ")].filter(Boolean).join(": ")}`;
}

const WEEKDAY = /^\W*(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b/i;

/** A table without a header has its first row there instead: a price, or the first day of a week. */
const isRecord = ([name = "", ...values]: string[], [nextName = ""]: string[]) =>
  (values.length === 1 && /\d/.test(values[0] ?? "")) ||
  (WEEKDAY.test(name) && WEEKDAY.test(nextName));

function headingIn(line: string, nextLine = "") {
  const marks = /^#{1,6}(?=\s|$)/.exec(line)?.[0];
  if (marks) return { text: line.slice(marks.length).replace(/ #+$/, ""), level: marks.length };
  if (line.length > MAX_HEADING_LENGTH || /^[-*+] /.test(line)) return undefined;
  if (/^(={3,}|-{3,})$/.test(nextLine)) return { text: line, level: nextLine[0] === "=" ? 1 : 2 };
  if (/^[^.!。]+[?？؟]\**$/.test(line.replace(/^\**\d+\\?\. /, ""))) {
    return { text: line, level: QUESTION_LEVEL };
  }
  return /^\*\*[^*]+\*\*:?$/.test(line) ? { text: line, level: BOLD_LEVEL } : undefined;
}

/** Reads Markdown or plain text into lines that the chat can show. */
export function* readBlocks(markdown: string): Generator<Block> {
  const lines = markdown.split(/\r\n?|\n/).map((line) => line.trim());
  let columns: string[] = [];
  let startsParagraph = true;

  for (const [index, raw] of lines.entries()) {
    if (isTableRule(raw)) continue;
    const line = raw
      .replace(/^[>\s]+|^```.*|!\[[^[\]]*\]\([^()]*\)/g, "")
      .replace(/<br ?\/?>/g, " ")
      .replace(/\s+/g, " ")
      .trim();
    if (!line.includes("|")) columns = [];
    if (!/[\p{L}\p{N}]/u.test(line) && !line.includes("|")) {
      startsParagraph = true;
      continue;
    }

    const isHeaderRow = line.includes("|") && isTableRule(lines[index + 1]);
    if (isHeaderRow) columns = cellsOf(line);
    if (isHeaderRow && isRecord(columns, cellsOf(lines[index + 2] ?? "")))
      columns = columns.map(() => "");
    else if (isHeaderRow) continue;

    const isRow = columns.length > 0 || line.startsWith("|");
    const heading = isRow ? undefined : headingIn(line, lines[index + 1]);
    const text = isRow ? rowToLine(cellsOf(line), columns) : (heading?.text ?? line);
    if (heading && text.length <= MAX_HEADING_LENGTH) {
      yield { text: toPlainText(text).trim(), level: heading.level, startsParagraph };
    } else if (/[\p{L}\p{N}]/u.test(text)) {
      yield { text: text.replace(/^[*+•] /, "- ").trim(), startsParagraph };
    }
    startsParagraph = false;
  }
}
