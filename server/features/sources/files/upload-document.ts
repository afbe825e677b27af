import { requireAgent } from "@/server/features/agents/find-agent";
import { storeUpload } from "@/server/features/brain/save-document";
import type { Member } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { defineWorker, WorkerLimitError } from "@/server/platform/worker-pool";
import { AppError, tooLarge } from "@/shared/errors";
import { sourceSettings } from "../settings";
import type { FileSource } from "./read-file";
import type { FileOutcome } from "./read-file.worker";

const fileReader = defineWorker<FileSource, FileOutcome>({
  name: "read-file",
  memoryMb: 1024,
  timeoutMs: 60_000,
  idleMs: 60_000,
});

export async function readInWorker({ service, config }: Platform, name: string, bytes: Uint8Array) {
  const unpackedLimitMb = config.of(sourceSettings).LIMIT_UNPACKED_MB;
  const outcome = await service(fileReader)
    .run({ name, bytes, unpackedLimitMb })
    .catch((error: unknown) => {
      if (!(error instanceof WorkerLimitError)) throw error;
      throw tooLarge(`This file takes too much ${error.limit} to read. Split it into parts.`);
    });
  if (!("refusal" in outcome)) return outcome;
  const { status, code, message } = outcome.refusal;
  throw new AppError(status, code, message);
}

/** Only the text is kept. It has no address, so the file's name starts out private. */
export async function uploadDocument(
  platform: Platform,
  actor: Member,
  { agentId, file }: { agentId: string; file: File },
) {
  await requireAgent(platform.db, actor, agentId);
  const text = await readInWorker(platform, file.name, new Uint8Array(await file.arrayBuffer()));
  const documentTitle = file.name.slice(0, 300);
  return platform.transact((tx) =>
    storeUpload(tx, actor, "file", { ...text, agentId, documentTitle }),
  );
}
