import { and, desc, eq } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import { changeBrain } from "@/server/features/brain/change-brain";
import {
  editsKeptFrom,
  type KeptEdits,
  rewriteDocument,
  storeDocument,
} from "@/server/features/brain/save-document";
import { documents } from "@/server/features/brain/tables";
import type { Member } from "@/server/platform/actor";
import type { Platform, Tx } from "@/server/platform/platform";
import { defineWorker, WorkerLimitError } from "@/server/platform/worker-pool";
import { isAtLeast } from "@/shared/contracts/accounts/sessions";
import { forbidden, tooLarge } from "@/shared/contracts/errors";
import { sourceSettings } from "../settings";
import type { FileSource } from "./read-file";
import { type OrRefusal, unlessRefused } from "./refusal";
import type { FileText } from "./unreadable";

const fileReader = defineWorker<FileSource, OrRefusal<FileText>>({
  name: "read-file",
  threads: 3,
  memoryMb: 1024,
  timeoutMs: 60_000,
  idleMs: 60_000,
});

export function overLimit(error: unknown): never {
  if (!(error instanceof WorkerLimitError)) throw error;
  throw tooLarge(`This file takes too much ${error.limit} to read. Split it into parts.`);
}

export async function readInWorker(
  { service, config, party }: Platform,
  name: string,
  bytes: Uint8Array,
  { firstTabOnly = false } = {},
) {
  const unpackedLimitMb = config.of(sourceSettings).LIMIT_UNPACKED_MB;
  const textLimitMb = config.LIMIT_DOCUMENT_MB;
  return service(fileReader)
    .run({ name, bytes, unpackedLimitMb, textLimitMb, firstTabOnly }, party)
    .then(unlessRefused<FileText>, overLimit);
}

/** A file's name is its address: a new price list must not be quoted beside the old one. */
export const storeFile = (
  tx: Tx,
  { role }: Member,
  file: FileText & {
    agentId: string;
    documentTitle: string;
    keepsEdits?: KeptEdits;
    isEdited?: boolean;
  },
) =>
  changeBrain(tx, file.agentId, async () => {
    const [earlier] = await tx
      .select({ documentId: documents.id })
      .from(documents)
      .where(
        and(
          eq(documents.agentId, file.agentId),
          eq(documents.kind, "file"),
          eq(documents.title, file.documentTitle),
        ),
      )
      .orderBy(desc(documents.updatedAt))
      .limit(1);
    if (earlier && !isAtLeast(role, "admin")) {
      throw forbidden(
        "The agent has a file of this name. Only the team's owner or an admin can replace it: ask one, or rename yours to add it too.",
      );
    }
    const stored = await (earlier
      ? rewriteDocument(tx, { ...file, ...earlier })
      : storeDocument(tx, "file", file));
    return { ...stored, isReplacement: !!earlier };
  });

/** Only the text is kept. It has no address, so the file's name starts out private. */
export async function uploadDocument(
  platform: Platform,
  actor: Member,
  { agentId, file, discardsEdits }: { agentId: string; file: File; discardsEdits?: boolean },
) {
  await requireAgent(platform.db, actor, agentId);
  const text = await readInWorker(platform, file.name, new Uint8Array(await file.arrayBuffer()));
  const documentTitle = file.name.slice(0, 300);
  const keepsEdits = editsKeptFrom(actor, { discardsEdits });
  const stored = await platform.transact((tx) =>
    storeFile(tx, actor, { ...text, agentId, documentTitle, keepsEdits }),
  );
  return { ...stored, hasScannedPages: !!text.hasScannedPages };
}
