// MIME and HTML from a stranger can take any time and memory, so they are read in a thread.
import { simpleParser } from "mailparser";
import { readLetter } from "./letter";

export interface MailSource {
  source: Uint8Array;
  /** The last part is incomplete, so no file is kept. */
  isCut: boolean;
}

export type Parsed = Awaited<ReturnType<typeof parse>>;

const LONGEST_TEXT = 50_000;
const LONGEST_HTML = 1_000_000;
/** A picture within the text is taken for a signature's logo below this size. */
const LARGEST_LOGO = 40_000;
const NOT_A_FILE = /^(?:application\/(?:x-)?(?:pkcs7|pgp)-signature|message\/delivery-status)$/;
const OPTIONS = {
  skipTextToHtml: true,
  skipTextLinks: true,
  keepCidLinks: true,
  checksumAlgo: false,
} as const;

/** The parser turns HTML into text only where that is the whole mail, and then names each picture. */
async function textOfHtml(html: string) {
  const plain = html.replace(/<img\b[^<>]*>/gi, "").replace(/<\/t[dh]>/gi, "<br>$&");
  const source = `Content-Type: text/html; charset=utf-8\r\n\r\n${plain.slice(0, LONGEST_HTML)}`;
  const { text = "", textConversionError } = await simpleParser(source, OPTIONS);
  if (textConversionError) throw textConversionError;
  return text.replace(/ \[(?:mailto:|tel:)[^\]\s]*\]/g, "");
}

async function parse({ source, isCut }: MailSource) {
  const mail = await simpleParser(Buffer.from(source), {
    ...OPTIONS,
    skipHtmlToText: true,
    keepDeliveryStatus: true,
  });
  const html = mail.html || "";
  const whole = mail.text?.trim() ? mail.text : await textOfHtml(html);
  const [from, ...otherSenders] = mail.from?.value ?? [];
  const parts = isCut ? [] : mail.attachments;
  const isLogo = ({ contentType, size, cid }: (typeof parts)[number]) =>
    contentType.startsWith("image/") && size < LARGEST_LOGO && !!cid && html.includes(`cid:${cid}`);

  return {
    /** In their order, by lower-case name, unfolded and not decoded. */
    headers: mail.headerLines.map(({ key, line }) => ({
      name: key,
      value: line
        .slice(line.indexOf(":") + 1)
        .replace(/\s+/g, " ")
        .trim(),
    })),
    from: otherSenders.length === 0 ? from : undefined,
    subject: mail.subject ?? "",
    ...readLetter(whole.slice(0, LONGEST_TEXT), from?.name ?? ""),
    isShortened: whole.length > LONGEST_TEXT,
    files: parts
      .filter((part) => !isLogo(part) && !NOT_A_FILE.test(part.contentType))
      .map(({ filename, contentType, content }) => ({
        name: filename?.slice(0, 200) ?? "A file",
        type: contentType,
        bytes: new Uint8Array(content),
      })),
  };
}

/** Nothing for a mail that cannot be parsed. */
export default function parseMail(task: MailSource) {
  return parse(task).catch(() => undefined);
}
