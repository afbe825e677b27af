import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { and, eq, sql } from "drizzle-orm";
import { agents } from "@/server/features/agents/tables";
import { keyOfAttachment } from "@/server/features/conversations/attachments/store";
import { conversations, messages } from "@/server/features/conversations/tables";
import type { Db } from "@/server/platform/database/database";
import { fileStore } from "@/server/platform/files/file-store";
import { imageKeyOf } from "@/server/platform/files/images";
import type { TarEntry } from "@/server/platform/files/tar-stream";
import { uploadsFolder } from "@/server/platform/http/uploads";
import type { Platform } from "@/server/platform/platform";
import { listStoredFiles } from "./stored-files";

/** An uploader chose the name. Sixty characters fit any file system, and the end has the type. */
const safeName = (name: string) =>
  Array.from(name.replace(/[\p{Cc}/\\:*?"<>|]/gu, "_"))
    .slice(-60)
    .join("")
    .replace(/[. ]+$/, "") || "download";

/** Each is at `files/` and its key, as the records name it. */
async function* listFiles(db: Db, teamId: string) {
  for (const agent of await db.select().from(agents).where(eq(agents.teamId, teamId))) {
    const { images, downloads } = await listStoredFiles(db, agent);
    for (const key of new Set(images.flatMap((image) => imageKeyOf(image) ?? [])))
      yield { key, path: `files/${key}` };
    for (const { key, name } of downloads) yield { key, path: `files/${key}/${safeName(name)}` };
  }
  const withFiles = await db
    .select({ attachments: messages.attachments })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(and(eq(conversations.teamId, teamId), sql`${messages.attachments} <> '[]'`));
  for (const { attachmentId, name } of withFiles.flatMap(({ attachments }) => attachments)) {
    const key = keyOfAttachment(attachmentId);
    yield { key, path: `files/${key}/${safeName(name)}` };
  }
}

/** The team's records, and then its files, each opened when its turn comes. */
export async function* listArchiveEntries(
  { db, config, service }: Platform,
  teamId: string,
  records: AsyncIterable<string>,
): AsyncGenerator<TarEntry> {
  // An entry begins with its size, so the records wait on disk until that is known.
  const draft = join(uploadsFolder(config), `export-${randomUUID()}`);
  await mkdir(uploadsFolder(config), { recursive: true });
  try {
    await writeFile(draft, records, { mode: 0o600 });
    yield { path: "records.json", size: (await stat(draft)).size, body: createReadStream(draft) };
  } finally {
    await rm(draft, { force: true });
  }

  const missing = [];
  for await (const { key, path } of listFiles(db, teamId)) {
    const file = await service(fileStore).get(key);
    if (file) yield { path, ...file };
    else missing.push(path);
  }
  if (missing.length === 0) return;
  const list = Buffer.from(`These were not in the server's store:\n${missing.join("\n")}\n`);
  yield { path: "missing-files.txt", size: list.length, body: Readable.from(list) };
}
