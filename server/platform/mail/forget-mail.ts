import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { arrayOverlaps } from "drizzle-orm";
import { defineJob } from "../jobs/job";
import type { Tx } from "../platform";
import { pendingMails } from "./tables";
import { outboxOf, tagOf, TAGS_HEADER } from "./transport";

/** Long enough for a mail that was being written at the commit to have arrived. */
const SECOND_LOOK_MS = 120_000;

const tagsIn = (message: string) =>
  new RegExp(`^${TAGS_HEADER}:((?:.|\r\n )*)`, "im").exec(message)?.[1]?.trim().split(/\s+/) ?? [];

export const clearOutboxJob = defineJob<{ tags: string[] }>({
  name: "platform.clear-outbox",
  lane: "outside",
  async run({ config }, { tags }) {
    const folder = outboxOf(config);
    for (const name of await readdir(folder).catch(() => [])) {
      const message = await readFile(join(folder, name), "utf8").catch(() => "");
      if (tagsIn(message).some((tag) => tags.includes(tag)))
        await rm(join(folder, name), { force: true });
    }
  },
});

/** Drops the mail that is `about` any of these, whether it is waiting or in the outbox. */
export async function forgetMail(tx: Tx, about: string[]) {
  const tags = about.map(tagOf);
  await tx.delete(pendingMails).where(arrayOverlaps(pendingMails.tags, tags));
  await tx.enqueue(clearOutboxJob, { tags });
  const startAt = new Date(tx.now.getTime() + SECOND_LOOK_MS);
  await tx.enqueue(clearOutboxJob, { tags }, { startAt });
}

/** For a mail that must be sent, but not kept for good where the outbox stands in for sending. */
export const clearFromOutboxAt = (tx: Tx, about: string, startAt: Date) =>
  tx.enqueue(clearOutboxJob, { tags: [tagOf(about)] }, { startAt });
