import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { refetchCalls } from "@/components/session/queries";
import { useClient, useIsAdmin } from "@/components/session/session";
import { toast } from "@/components/ui/toasts";
import { isAboutEdits } from "@/shared/brain/edits";
import { isAboutPicture } from "@/shared/brain/pictures";
import type { Client } from "@/shared/client/client";
import { newUuid } from "@/shared/client/uuid";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import { messageOf } from "@/shared/contracts/errors";
import { getReviewContract, reviewPictureContract } from "@/shared/contracts/review";
import { uploadDocumentContract } from "@/shared/contracts/sources/files";
import {
  checkVideoLimitsContract,
  checkWhisperLimitsContract,
  recordingType,
  transcribeContract,
} from "@/shared/contracts/sources/video";
import { withNamesApart } from "./names-apart";

export interface Upload {
  id: string;
  name: string;
  state: "Waiting" | "Reading…" | "Transcribing…" | "Reading the picture. This can take a minute…";
  failure?: string;
  /** Set while the owner is asked whether to discard their edits to the earlier file. */
  replace?: () => void;
  /** Set for an admin, when the file is a photo or has scanned pages. */
  readAsPicture?: () => void;
  /** Its review is waiting. */
  isRead?: boolean;
  /** Also clears a failure away. */
  cancel: () => void;
}

/** Returns what it says of the scanned pages that it skipped. */
async function addDocument(
  client: Client,
  input: { agentId: string; file: File; discardsEdits: boolean },
  signal: AbortSignal,
) {
  const added = await client.call(uploadDocumentContract, input, { signal });
  if (added.isReplacement) toast.success(`Replaced the earlier ${input.file.name}`);
  return added.hasScannedPages ? added.notice : undefined;
}

async function addRecording(client: Client, agentId: string, file: File, signal: AbortSignal) {
  // Asked first, to spare a long upload that could only be refused.
  for (const check of [checkWhisperLimitsContract, checkVideoLimitsContract]) {
    const { canAdd, message } = await client.call(check, { agentId }, { signal });
    if (!canAdd) throw new Error(message);
  }
  const { transcript } = await client.call(transcribeContract, { file }, { signal });
  const title = file.name.slice(0, 300);
  await client.call(addDocumentContract, {
    agentId,
    documentTitle: title,
    textContent: transcript,
    videoMetadata: { source: file.name, title },
  });
  return undefined;
}

/** Sends files one after another. One that fails stays listed with its reason, and the rest go on. */
export function useUploads(agentId: string) {
  const client = useClient();
  const isAdmin = useIsAdmin();
  const queryClient = useQueryClient();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());

  function add(file: File) {
    const id = newUuid();
    const stop = new AbortController();
    const { signal } = stop;
    const update = (changes: Partial<Upload>) =>
      setUploads((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));
    function remove() {
      stop.abort();
      setUploads((all) => all.filter((each) => each.id !== id));
    }

    const isRecording = recordingType(file.name) !== undefined;
    const failureTitle = isRecording ? "Failed to transcribe video" : "Failed to process document";

    async function send(discardsEdits: boolean) {
      update({ state: isRecording ? "Transcribing…" : "Reading…" });
      const skipped = await (isRecording
        ? addRecording(client, agentId, file, signal)
        : addDocument(client, { agentId, file, discardsEdits }, signal));
      await queryClient.invalidateQueries({ queryKey: [listDocumentsContract.path] });
      if (skipped && isAdmin) update({ failure: `The rest was added. ${skipped}`, readAsPicture });
      else remove();
    }

    function readAsPicture() {
      update({
        state: "Reading the picture. This can take a minute…",
        failure: undefined,
        readAsPicture: undefined,
      });
      // In its turn, since going to the review would hide what became of the other files.
      queue.current = queue.current
        .then(() => client.call(reviewPictureContract, { agentId, file }, { signal }))
        .then(() => refetchCalls(queryClient, [getReviewContract]))
        .then(() => update({ isRead: true }), fail);
    }

    function fail(error: unknown) {
      if (isAboutPicture(error))
        return update({
          failure: messageOf(error),
          readAsPicture: isAdmin ? readAsPicture : undefined,
        });
      if (!isAboutEdits(error)) return update({ failure: `${failureTitle}. ${messageOf(error)}` });
      update({ failure: messageOf(error), replace: () => enqueue(true) });
    }

    function enqueue(discardsEdits: boolean) {
      update({ state: "Waiting", failure: undefined, replace: undefined });
      queue.current = queue.current.then(() => send(discardsEdits)).catch(fail);
    }

    setUploads((all) => [...all, { id, name: file.name, state: "Waiting", cancel: remove }]);
    enqueue(false);
  }

  return { uploads, addFiles: (files: Iterable<File>) => withNamesApart([...files]).forEach(add) };
}
