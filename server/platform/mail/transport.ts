import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createTransport } from "nodemailer";
import type { Config } from "../config/config";
import { defineService } from "../platform";

export interface Mail {
  to: string;
  /** The name beside the operator's address. */
  senderName: string;
  replyTo?: string;
  subject: string;
  text: string;
  /** An invite, which mail programs offer to add to a calendar. */
  icalEvent?: { method: string; content: string };
}

function compose(config: Config, mailId: string, { senderName, to, ...mail }: Mail) {
  const host = new URL(config.PUBLIC_URL).hostname;
  return {
    ...mail,
    to: { name: "", address: to },
    from: { name: senderName, address: config.MAIL_FROM ?? `frontdesk@${host}` },
    // A retry repeats the id, so a mailbox can drop the copy.
    messageId: `<${mailId}@${host}>`,
  };
}

async function writeToOutbox(config: Config, mailId: string, mail: Mail) {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  const { message } = await composer.sendMail(compose(config, mailId, mail));
  const folder = join(config.DATA_DIR, "outbox");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${mailId}.part`), message, { mode: 0o600 });
  await rename(join(folder, `${mailId}.part`), join(folder, `${mailId}.eml`));
}

/** SMTP when `SMTP_URL` is set; otherwise `DATA_DIR/outbox`. */
export const mailTransport = defineService({
  open({ config }) {
    const smtp = config.SMTP_URL
      ? createTransport({ url: config.SMTP_URL, connectionTimeout: 15_000, socketTimeout: 60_000 })
      : undefined;
    return {
      async send(mailId: string, mail: Mail) {
        if (smtp) await smtp.sendMail(compose(config, mailId, mail));
        else await writeToOutbox(config, mailId, mail);
      },
    };
  },
});
