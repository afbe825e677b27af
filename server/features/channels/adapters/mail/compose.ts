import { messageIdFor } from "@/server/platform/mail/message-id";
import type { Line, Outgoing } from "../../channel";
import { domainOf, type Settings } from "./servers";

/** It tells a reply in a conversation from a confirmation or a receipt. */
export const REPLY_PREFIX = "reply-";

export const oneLine = (text: string) => text.replace(/[\p{Cc}\s]+/gu, " ").trim();

/** What a reply needs of the mail that it answers. */
export type Thread = { subject: string; messageId?: string; references: string };

export async function composeReply(
  { platform, agentId, settings }: Line<Settings>,
  outgoing: Outgoing,
) {
  const { id, to, businessName, author, text, file } = outgoing;
  const { subject, messageId: inReplyTo, references } = outgoing.memory as Partial<Thread>;
  const messageId = messageIdFor(
    platform.secrets,
    { agentId, address: to },
    REPLY_PREFIX + id,
    domainOf(settings.address),
  );
  const { default: MailComposer } = await import("nodemailer/lib/mail-composer");
  const mail = new MailComposer({
    from: { name: oneLine(businessName), address: settings.address },
    to: { name: "", address: to },
    subject: subject ? `Re: ${subject.replace(/^(?:re: ?)+/i, "")}` : oneLine(businessName),
    date: platform.now(),
    messageId,
    inReplyTo,
    references,
    headers:
      author === "agent"
        ? { "Auto-Submitted": "auto-replied", "X-Auto-Response-Suppress": "OOF, AutoReply" }
        : {},
    text,
    attachments: file && [
      {
        filename: file.name,
        contentType: file.type,
        content: Buffer.from(await (await file.read()).arrayBuffer()),
      },
    ],
    newline: "windows",
  });
  return { messageId, raw: await mail.compile().build() };
}
