// What one mail is to the inbox: a person's message, news of a reply of ours, or nothing.
import { wasSentTo } from "@/server/platform/mail/message-id";
import { senderOf } from "@/server/platform/mail/transport";
import type { Platform } from "@/server/platform/platform";
import { hashToken } from "@/server/platform/secrets";
import { defineWorker, WorkerLimitError } from "@/server/platform/worker-pool";
import { emailAddress } from "@/shared/contracts/fields";
import type { ChannelEvent, Line } from "../../channel";
import { isReport, readBounce } from "./bounces";
import { oneLine, REPLY_PREFIX, type Thread } from "./compose";
import { passesDmarc } from "./dmarc";
import { idsIn, valueOf, valuesOf } from "./headers";
import type { Mailbox } from "./log-in";
import type { MailSource, Parsed } from "./parse-mail.worker";
import { domainOf, type Settings } from "./servers";

const parser = defineWorker<MailSource, Parsed | undefined>({
  name: "parse-mail",
  memoryMb: 512,
  timeoutMs: 30_000,
  threads: 2,
  idleMs: 60_000,
});

const LONGEST_HEAD = 100_000;
const MOST_FILES = 12;
const MOST_REFERENCES = 10;

const NOTES = {
  whole: undefined,
  start: "This mail is too large, so its files were not kept. Open it in your mailbox.",
  headers: "This mail could not be read. Open it in your mailbox.",
};

interface Fetched {
  source: Buffer;
  extent: keyof typeof NOTES;
  arrivedAt: number;
}

/** Of a mail that defeats the parser, the headers still say who wrote. */
async function parse(platform: Platform, { source, extent }: Fetched) {
  const run = (bytes: Buffer, isCut: boolean) =>
    platform
      .service(parser)
      .run({ source: bytes, isCut }, platform.party)
      .catch((error: unknown) => {
        if (!(error instanceof WorkerLimitError)) throw error;
      });
  const mail = await run(source, extent !== "whole");
  if (mail) return { mail, note: NOTES[extent] };
  const [head = ""] = source.toString("latin1", 0, LONGEST_HEAD).split(/\n\r?\n/);
  return { mail: await run(Buffer.from(head, "latin1"), true), note: NOTES.headers };
}

const has = (mail: Parsed, ...names: string[]) =>
  names.some((name) => valuesOf(mail, name).length > 0);

const isBulk = (mail: Parsed) =>
  has(mail, "list-id", "list-unsubscribe", "list-post") ||
  /^yes/i.test(valueOf(mail, "x-spam-flag"));

const isAutomatic = (mail: Parsed, address: string) =>
  /^(?!no\b)./i.test(valueOf(mail, "auto-submitted")) ||
  /^(?:bulk|list|junk|auto[_-]reply)/i.test(valueOf(mail, "precedence")) ||
  has(mail, "x-autoreply", "x-autorespond") ||
  valueOf(mail, "return-path") === "<>" ||
  /(?:^|[._+-])(?:no|do[._-]?not)[._-]?reply[^@]*@/.test(address) ||
  /^(?:automatic reply|auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office(?: autoreply)?) ?:/i.test(
    mail.subject,
  ) ||
  // A calendar's answer to a booking's invite.
  mail.files.some(
    ({ type, bytes }) => type === "text/calendar" && Buffer.from(bytes).includes("METHOD:REPLY"),
  );

/** Some put their whole question in the subject. */
function wordsOf({ text, greeting, files }: Parsed, subject: string, isReply: boolean) {
  if (text || files.length > 0) return { text, subject };
  return subject && !isReply ? { text: subject } : { text: greeting ?? "", subject };
}

export async function readMail(
  { platform, agentId }: Line<Settings>,
  mailbox: Mailbox,
  fetched: Fetched,
): Promise<ChannelEvent[]> {
  const { mail, note } = await parse(platform, fetched);
  if (mail && isReport(mail)) return readBounce(mail, fetched.source);
  const address = emailAddress.safeParse(mail?.from?.address).data;
  if (!mail || !address || valuesOf(mail, "from").length > 1) {
    platform.log.warn({ agentId }, "A mail without one clear sender was left in its mailbox");
    return [];
  }
  const isOurs = [mailbox.address, senderOf(platform.config).toLowerCase()].includes(address);
  if (isOurs || isBulk(mail)) return [];

  const [messageId] = idsIn(valueOf(mail, "message-id"));
  const earlier = [...new Set(idsIn(valueOf(mail, "references")))];
  const parents = idsIn(valueOf(mail, "in-reply-to"));
  const repliesTo = [...earlier, ...parents]
    .slice(-10 * MOST_REFERENCES)
    .findLast((id) => wasSentTo(platform.secrets, { agentId, address }, id));
  const isMachine = isAutomatic(mail, address);
  // That they are away is worth knowing only to someone who has just written to them.
  if (isMachine && !repliesTo?.startsWith(`<${REPLY_PREFIX}`)) return [];

  const subject = oneLine(mail.subject).slice(0, 300);
  const chain = [...(earlier.length > 0 ? earlier : parents), ...(messageId ? [messageId] : [])];
  const references = [...chain.slice(0, 1), ...chain.slice(1).slice(1 - MOST_REFERENCES)].join(" ");
  const unkept = mail.files.length - MOST_FILES;
  const words =
    note === NOTES.headers ? { text: "", subject } : wordsOf(mail, subject, parents.length > 0);
  return [
    {
      kind: "message",
      // Some programs give no Message-ID, or the same one twice.
      id: hashToken(
        JSON.stringify([address, messageId, valueOf(mail, "date"), subject, mail.text]),
      ),
      from: { address, email: address, name: oneLine(mail.from?.name ?? "") || undefined },
      sentAt: fetched.arrivedAt,
      ...words,
      folded: mail.folded,
      files: mail.files.slice(0, MOST_FILES).map(({ name, bytes }) => new File([bytes], name)),
      leftOut: [
        note,
        mail.isShortened && "This mail is very long. The rest is in your mailbox.",
        unkept > 0 && "More files came than can be kept. They are in your mailbox.",
      ].filter((each) => typeof each === "string"),
      repliesTo,
      isUnproved: !repliesTo && !passesDmarc(mail, domainOf(address), mailbox.verifier),
      isAutomatic: isMachine,
      memory: { subject, messageId, references } satisfies Thread,
    },
  ];
}
