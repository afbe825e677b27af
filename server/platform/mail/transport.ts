import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../config/config";
import { makeFolder, moveIntoPlace } from "../flush";
import { hashToken } from "../secrets";
import { openSmtp } from "./smtp";

export interface Mail {
  to: string;
  /** The name beside the operator's address. */
  senderName: string;
  replyTo?: string;
  /** By default, one that proves nothing. */
  messageId?: string;
  subject: string;
  text: string;
  /** An invite, which mail programs offer to add to a calendar. */
  icalEvent?: { method: string; content: string };
  /** Mail programs show it as a button, and post to it. */
  unsubscribeUrl?: string;
  /** The ids or addresses whose erasure takes this mail with it. By default, its recipient. */
  about?: string[];
}

export const TAGS_HEADER = "X-About";

/** Hashed, since a tag is kept in the clear and outlives its subject in a job. */
export const tagOf = (about: string) => hashToken(about).slice(0, 22);

export const tagsOf = ({ to, about = [to] }: Mail) => about.map(tagOf);

export const outboxOf = (config: Config) => join(config.DATA_DIR, "outbox");

export const mailDomainOf = (config: Config) => new URL(config.PUBLIC_URL).hostname;

export const senderOf = (config: Config) => config.MAIL_FROM ?? `frontdesk@${mailDomainOf(config)}`;

function compose(config: Config, mailId: string, given: Mail) {
  const { senderName, to, unsubscribeUrl, about: _about, ...mail } = given;
  return {
    ...mail,
    to: { name: "", address: to },
    from: { name: senderName, address: senderOf(config) },
    headers: {
      // So that no out-of-office reply, and no other front desk, answers it.
      "Auto-Submitted": "auto-generated",
      ...(unsubscribeUrl && {
        "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
    // A retry repeats the id, so a mailbox can drop the copy.
    messageId: mail.messageId ?? `<${mailId}@${mailDomainOf(config)}>`,
  };
}

async function writeToOutbox(config: Config, mailId: string, mail: Mail) {
  const { createTransport } = await import("nodemailer");
  const composer = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  const composed = compose(config, mailId, mail);
  const { message } = await composer.sendMail({
    ...composed,
    headers: { ...composed.headers, [TAGS_HEADER]: tagsOf(mail).join(" ") },
  });
  const folder = outboxOf(config);
  makeFolder(folder);
  await writeFile(join(folder, `${mailId}.part`), message, { mode: 0o600, flush: true });
  await moveIntoPlace(join(folder, `${mailId}.part`), join(folder, `${mailId}.eml`));
}

/** By SMTP when `SMTP_URL` is set; otherwise into `DATA_DIR/outbox`. */
export async function deliverMail(config: Config, mailId: string, mail: Mail) {
  if (!config.SMTP_URL) return writeToOutbox(config, mailId, mail);
  const smtp = await openSmtp(config, config.SMTP_URL);
  await smtp.sendMail(compose(config, mailId, mail));
}
