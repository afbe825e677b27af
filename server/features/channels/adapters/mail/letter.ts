// Finds what a letter says, within its greeting, signature and quoted history. Those are folded
// away, never dropped. In doubt, a line stays.
import EmailReplyParser from "email-reply-parser";

const QUOTED = /^\s*>/;
const FROM_LINE = /^\W{0,2}(?:From|Von|De|Van|Da) ?:/;
const DATE_LINE =
  /^\W{0,2}(?:Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Enviada em|Fecha|Data) ?:/;
const HISTORY_RULE = /^(?:-{2,} ?(?:Original|Forwarded) message ?-{2,}|Begin forwarded message:)$/i;

const HELLO = String.raw`hi|hiya|hello|hey|dear|good (?:morning|afternoon|evening)|hola|buen[oa]s (?:días|tardes)|estimad[oa]s?|bonjour|bonsoir|salut|hallo|guten (?:tag|morgen|abend)|liebe[rs]?|sehr geehrte[rs]?|olá|oi|bom dia|boa tarde|prezad[oa]s?|नमस्ते|مرحبا`;
const NAME = String.raw`\p{Lu}[\p{L}\p{M}.'’-]*(?: (?:(?:de|da|del|van|von|der|la|and|or|und|&) )*\p{Lu}[\p{L}\p{M}.'’-]*){0,3}`;
const GREETING = new RegExp(String.raw`^(?:${HELLO})(?![\p{L}\p{M}]),?\s*(.*?)[,،:!.]*$`, "iu");
const GREETED = new RegExp(String.raw`^(?:there|all|team|everyone|again|${NAME}(?: team)?)?$`, "u");
const CLOSING =
  /^(?:(?:many )?thanks?(?: you)?(?: so much| very much| a lot| again| in advance)?|cheers|(?:all the )?best(?: wishes)?|(?:(?:with )?(?:kind|best|warm|many thanks and|thanks and)(?:est)? )?regards|(?:yours )?(?:sincerely|faithfully)|warmly|take care|(?:speak|talk|see you) soon|looking forward to it|(?:muchas )?gracias|(?:un )?saludos?(?: cordiales)?|atentamente|merci(?: beaucoup| d'avance)?|(?:bien )?cordialement|bonne journée|(?:vielen )?danke?|(?:mit freundlichen|viele|liebe|beste) grü(?:ß|ss)en?|obrigad[oa]|atenciosamente|cumprimentos|abraços?|धन्यवाद|شكرا|تحياتي)(?:[,،.!]+\s*(.*))?$/iu;
const IS_A_NAME = new RegExp(
  String.raw`^(?:${NAME}|\p{L}[\p{L}\p{M}]*)(?: x+|(?:, \p{Lu}| ?[|(]| [–-] )[^?]*)?$`,
  "u",
);
const FOOTER =
  /^(?:Sent from (?:my|Outlook|Yahoo|Mail|Proton)|Get Outlook for|Enviado (?:desde|do) m|Envoyé de mon|Von meinem .* gesendet)[^?]{0,60}$/;
/** Whole sentences that ask nothing, and that the agent would take for questions. */
const PLEASANTRY =
  /(?<=^|[.!?] )(?:(?:I )?hope (?:you(?:['’]re| are)|all is|this(?: e-?mail| message)? finds you) (?:doing |keeping )?well|how are you|(?:I )?look(?:ing)? forward to (?:hearing from you|your reply)(?: soon)?|(?:(?:could|can) you )?(?:please )?let me know(?: please)?|(?:many )?thanks? (?:you )?in advance)(?:[.!?]+ ?|$)/gim;
const POSTSCRIPT = /^P\.? ?P?\.?[SD]\b/i;
const AFTERTHOUGHT = /^(?:also|oh|btw|and|one more|sorry|I|I['’](?:m|d|ll|ve))\b|\?(?:\s|$)/i;
const LIST_ITEM = /^(?:[-*•]|\d+[.)]) /;
/** Longer lines are prose, and the library's patterns are slow on them. */
const LONGEST_FRAME = 300;

const hasDate = (line: string) =>
  line.length <= LONGEST_FRAME && /\b20\d\d\b|\d:\d\d/.test(line.replace(/\S+@\S+/g, ""));

/** "On 3 May, Ana <ana@example.com> wrote:", in the many languages that the library knows. */
function isAttribution(text: string, next = "") {
  if (text.length > LONGEST_FRAME || !text.endsWith(":") || !/\d{4}|\d:\d\d|@/.test(text))
    return false;
  if (QUOTED.test(next)) return true;
  return new EmailReplyParser()
    .read(`.\n\n${text}`)
    .getFragments()
    .some((part) => part.isQuoted());
}

/** Lines marked with ">" are history. Where none are marked, all below its heading is. */
function findHistory(lines: string[]) {
  const isHistory = lines.map((line) => QUOTED.test(line));
  for (const [at, line] of lines.entries()) {
    if (!line || isHistory[at]) continue;
    const isHeaderBlock =
      FROM_LINE.test(line) && lines.slice(at + 1, at + 4).some((each) => DATE_LINE.test(each));
    if (isHeaderBlock || HISTORY_RULE.test(line))
      return isHistory.fill(true, at - Number(/^[_-]{5,}$/.test(lines.slice(0, at).at(-1) ?? "")));
    if (!line.endsWith(":")) continue;

    // A long attribution is wrapped, and its date is then on the line before.
    const before = lines[at - 1] ?? "";
    const isWrapped = !hasDate(line) && hasDate(before) && !isHistory[at - 1];
    const next = lines.slice(at + 1, at + 5).find(Boolean);
    if (!isAttribution(isWrapped ? `${before} ${line}` : line, next)) continue;
    const start = at - Number(isWrapped);
    if (!QUOTED.test(next ?? "")) return isHistory.fill(true, start);
    isHistory.fill(true, start, at + 1);
  }
  return isHistory;
}

function isGreeting(line: string) {
  const greeted = line.length < LONGEST_FRAME ? GREETING.exec(line)?.[1] : undefined;
  return greeted !== undefined && GREETED.test(greeted);
}

function startsSignature(lines: string[], at: number, senderName: string) {
  const line = lines[at] ?? "";
  if (line.length > LONGEST_FRAME) return false;
  const closing = CLOSING.exec(line);
  if (closing || /^(?:-{2,4}|_{2,4}|—)$/.test(line)) {
    const name = closing?.[1] || lines.slice(at + 1).find(Boolean);
    return !name || CLOSING.test(name) || /^-+$/.test(name) || IS_A_NAME.test(name);
  }
  const signed = line.replace(/^[-–] ?|\s*(?:[,|].*| x+)$/g, "").toLowerCase();
  const names = [senderName, senderName.split(" ")[0]].map((name) => name?.toLowerCase());
  const standsApart = /(?:^|[.?!])$/.test(lines[at - 1] ?? "");
  return (
    FOOTER.test(line) || (!!signed && standsApart && names.includes(signed) && !line.includes("?"))
  );
}

/** Mail programs break lines at about 72 characters, and the agent reads each line as a sentence. */
const unwrap = (lines: string[]) =>
  lines
    .map((line, at) => {
      const next = lines[at + 1] ?? "";
      const [word = ""] = next.split(" ");
      const wasBroken =
        !!word && line.length > 50 && line.length <= 80 && line.length + word.length >= 70;
      return line + (wasBroken && !LIST_ITEM.test(next) ? " " : "\n");
    })
    .join("");

const tidy = (text: string) => text.replace(/\n{3,}/g, "\n\n").trim();

export function readLetter(letter: string, senderName: string) {
  const written = letter.replace(/\u00a0/g, " ").split(/\r?\n/);
  const all = written.map((line) => line.trim());
  const isFolded = findHistory(all);
  const own = all.map((line, at) => (isFolded[at] ? "" : line));

  let first = own.findIndex(Boolean);
  const greeting = isGreeting(own[first] ?? "") ? own[first] : undefined;
  if (greeting) {
    isFolded[first] = true;
    first = own.findIndex((line, at) => at > first && line);
  }
  // The first line is what they say, even if it is only "Thanks!" or their name.
  const signature = own.findIndex(
    (line, at) =>
      !!line &&
      (written[at] === "-- " ||
        FOOTER.test(line) ||
        (first >= 0 && at > first && startsSignature(own, at, senderName))),
  );
  let isAfterthought = false;
  let isPastDashes = false;
  for (let at = signature; at >= 0 && at < own.length; at++) {
    const line = own[at] ?? "";
    // What follows the standard mark was put there by their program, slogans and all.
    isPastDashes ||= written[at] === "-- ";
    const opensOne = POSTSCRIPT.test(line) || (!isPastDashes && AFTERTHOUGHT.test(line));
    isAfterthought = !!line && written[at] !== "-- " && (isAfterthought || opensOne);
    isFolded[at] ||= !isAfterthought;
  }

  const pick = (lines: string[], isWanted: boolean) =>
    lines.map((line, at) => (isFolded[at] === isWanted ? line.trimEnd() : ""));
  const body = tidy(unwrap(pick(all, false)));
  const text = tidy(body.replace(PLEASANTRY, "").replace(/ \n/g, "\n")) || body;
  const rest = pick(written, true);
  if (text !== body) rest.splice(first, 0, (body.match(PLEASANTRY) ?? []).join("\n"));
  return {
    text,
    folded: tidy(rest.join("\n")),
    greeting,
  };
}
