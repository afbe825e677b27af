import type { Receipt } from "../../channel";
import { REPLY_PREFIX } from "./compose";
import { idsIn, valueOf } from "./headers";
import type { Parsed } from "./parse-mail.worker";

const CAUSES: [RegExp, string][] = [
  [/^\d\.1\.(?:[0136]|10)$/, "There is no such address."],
  [/^\d\.(?:1\.2|4\.4)$/, "Their domain takes no mail."],
  [/^\d\.2\.1$/, "Their mailbox is closed."],
  [/^\d\.2\.2$/, "Their mailbox is full."],
  [/^\d\.(?:2\.3|3\.4)$/, "It is too large."],
  [/^\d\.4\.[17]$/, "Their mail server could not be reached."],
  [/^\d\.7\./, "It was taken for spam, or is against a server's rules."],
];

/** In our own words, since a server's hold the person's address. */
export function explainStatus(report: string) {
  const status = /(?<![\d.])[45]\.\d\.\d{1,3}(?![\d.]\d)/.exec(report)?.[0];
  if (!status) return "";
  const cause = CAUSES.find(([pattern]) => pattern.test(status))?.[1];
  return cause ?? `The code is ${status}.`;
}

export const isReport = (mail: Parsed) =>
  /^multipart\/report/i.test(valueOf(mail, "content-type")) ||
  !!valueOf(mail, "x-failed-recipients") ||
  /^(?:mailer-daemon|postmaster)\b/i.test(mail.from?.address || (mail.from?.name ?? ""));

/** Nothing for a delay, a read receipt, or a report on a mail that is not ours. */
export function readBounce(mail: Parsed, source: Buffer): Receipt[] {
  const raw = source.toString("latin1", 0, 1_000_000);
  const body = raw.slice(raw.search(/\n\r?\n/));
  const hasFailed = /^Action:/im.test(body)
    ? /^Action: *failed/im.test(body)
    : !/delay|warning/i.test(mail.subject) &&
      !/disposition-notification/i.test(valueOf(mail, "content-type"));
  // The returned copy's References name earlier replies, which did arrive.
  const returned = /^Message-ID:\s{0,20}(\S+)/im.exec(body)?.[1] ?? valueOf(mail, "in-reply-to");
  const [id] = idsIn(returned);
  if (!hasFailed || !id?.startsWith(`<${REPLY_PREFIX}`)) return [];
  const status = /^Status:.*/im.exec(body)?.[0] ?? body;
  return [
    {
      kind: "receipt",
      id,
      state: "failed",
      cause: `It came back. ${explainStatus(status)}`.trim(),
    },
  ];
}
