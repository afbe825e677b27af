import { and, eq, inArray, isNull, lt, or } from "drizzle-orm";
import { MEGABYTE } from "@/server/platform/config/config";
import { onlyRow } from "@/server/platform/database/database";
import { fileStore } from "@/server/platform/files/file-store";
import { defineJob } from "@/server/platform/jobs/job";
import type { Platform, Tx } from "@/server/platform/platform";
import { assertWithinRate } from "@/server/platform/rate-limits/rate-limit";
import type { Attachment } from "@/shared/contracts/conversations/conversations";
import { invalidInput, tooLarge } from "@/shared/contracts/errors";
import { DAY_MS } from "@/shared/time/time";
import { conversationSettings } from "../settings";
import { attachmentFiles } from "../tables";

/** None of these can run a script in a page. Browsers record a voice note as WebM. */
const TAKEN =
  /^(?:image\/(?:jpeg|png|webp|gif|hei[cf])|application\/pdf|audio\/(?:ogg|mpeg|mp4|x-m4a|aac|amr|wav)|video\/webm)$/;
const LONGEST_NAME = 100;
/** A mail's files are stored before its message, and the server may be off for days between. */
const ABANDONED_AFTER_MS = 14 * DAY_MS;

export const keyOfAttachment = (attachmentId: string) => `attachments/${attachmentId}`;

/** The sender chose the name, so its ending is made to agree with what the file is. */
function nameFor(given: string, extension: string) {
  const stem = given.replace(/\.\w{1,5}$/, "").replace(/[\p{C}/\\:*?"<>|]/gu, "");
  return `${Array.from(stem.trim() || "file")
    .slice(0, LONGEST_NAME)
    .join("")}.${extension}`;
}

/** Puts a file in the store. It stays only if a message is then stored with it. */
export async function storeAttachment(platform: Platform, file: File): Promise<Attachment> {
  const { db, config, now, service } = platform;
  const limit = config.LIMIT_ATTACHMENT_MB;
  if (file.size > limit * MEGABYTE) throw tooLarge(`The file is over the limit of ${limit} MB.`);
  const { fileTypeFromBlob } = await import("file-type");
  const found = await fileTypeFromBlob(file);
  const type = found?.mime.replace(/;.*/, "") ?? "";
  if (!found || !TAKEN.test(type))
    throw invalidInput("Only a photo, a PDF or a voice note can be sent.");

  const { id } = onlyRow(await db.insert(attachmentFiles).values({ createdAt: now() }).returning());
  await service(fileStore).put(keyOfAttachment(id), file);
  return { attachmentId: id, name: nameFor(file.name, found.ext), type, size: file.size };
}

/** Anyone can be a visitor, so all of an agent's are counted together too. */
export async function countVisitorFile(
  { db, config, now }: Platform,
  { visitorId, agentId }: { visitorId: string; agentId: string },
) {
  const limits = config.of(conversationSettings);
  for (const [of, by, limit] of [
    ["files", visitorId, limits.LIMIT_DAILY_FILES_PER_VISITOR],
    ["files from all visitors", agentId, limits.LIMIT_DAILY_FILES_PER_AGENT],
  ] as const)
    await assertWithinRate(db, now(), { of, by, limit, period: "a day" });
}

export const keepAttachments = (tx: Tx, conversationId: string, attachments: Attachment[]) =>
  tx
    .update(attachmentFiles)
    .set({ conversationId, isAttached: true })
    .where(
      inArray(
        attachmentFiles.id,
        attachments.map(({ attachmentId }) => attachmentId),
      ),
    );

/** Removes the files whose conversation has gone, however it went, and those never sent. */
export const removeLooseFilesJob = defineJob({
  name: "conversations.remove-loose-files",
  lane: "outside",
  everySeconds: 600,
  async run({ db, now, service }) {
    const isAbandoned = lt(
      attachmentFiles.createdAt,
      new Date(now().getTime() - ABANDONED_AFTER_MS),
    );
    const isLoose = and(
      isNull(attachmentFiles.conversationId),
      or(eq(attachmentFiles.isAttached, true), isAbandoned),
    );
    for (const { id } of await db.select().from(attachmentFiles).where(isLoose)) {
      await service(fileStore).remove(keyOfAttachment(id));
      await db.delete(attachmentFiles).where(eq(attachmentFiles.id, id));
    }
  },
});
