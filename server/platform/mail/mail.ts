import { eq } from "drizzle-orm";
import { onlyRow } from "../database/database";
import { defineJob } from "../jobs/job";
import type { Tx } from "../platform";
import { pendingMails } from "./tables";
import { deliverMail, type Mail, tagsOf } from "./transport";

export const sendMailJob = defineJob<{ mailId: string }>({
  name: "platform.send-mail",
  lane: "outside",
  async run({ db, secrets, config }, { mailId }) {
    const [pending] = await db.select().from(pendingMails).where(eq(pendingMails.id, mailId));
    if (!pending) return;
    await deliverMail(config, mailId, JSON.parse(secrets.unseal(pending.sealedMail)) as Mail);
    await db.delete(pendingMails).where(eq(pendingMails.id, mailId));
  },
});

/** The mail leaves after the commit, and is retried while the mail server is down. */
export async function queueMail(tx: Tx, mail: Mail) {
  const rows = await tx
    .insert(pendingMails)
    .values({
      sealedMail: tx.secrets.seal(JSON.stringify(mail)),
      tags: tagsOf(mail),
      createdAt: tx.now,
    })
    .returning({ mailId: pendingMails.id });
  await tx.enqueue(sendMailJob, onlyRow(rows));
}
