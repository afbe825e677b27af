import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { useClient, useIsAdmin } from "@/components/session/session";
import { toast } from "@/components/ui/toasts";
import type { Client } from "@/shared/client/client";
import {
  addDocumentContract,
  listDocumentsContract,
  NAME_IS_TAKEN,
} from "@/shared/contracts/brain";
import { uploadDocumentContract } from "@/shared/contracts/files";
import {
  checkVideoLimitsContract,
  checkWhisperLimitsContract,
  recordingType,
  transcribeContract,
} from "@/shared/contracts/video";
import { messageOf } from "@/shared/errors";
import { newUuid } from "@/shared/uuid";
import { withNamesApart } from "./names-apart";

export interface Upload {
  id: string;
  name: string;
  state: "Waiting" | "Reading…" | "Transcribing…";
  failure?: string;
  /** Also clears a failure away. */
  cancel: () => void;
}

interface Destination {
  client: Client;
  agentId: string;
  isAdmin: boolean;
  signal: AbortSignal;
}

const addDocument = (file: File, { client, agentId, signal }: Destination) =>
  client.call(uploadDocumentContract, { agentId, file }, { signal });

async function addRecording(file: File, { client, agentId, isAdmin, signal }: Destination) {
  const source = file.name.trim();
  const title = source.slice(0, 300);
  // Asked first, to spare a long upload that could only be refused.
  const videos = await client.all(listDocumentsContract, { agentId, kind: "video" });
  const isReplacement = videos.some(
    (video) => video.documentTitle === title && video.videoMetadata?.source === source,
  );
  if (isReplacement && !isAdmin) throw new Error(NAME_IS_TAKEN);
  for (const check of [
    checkWhisperLimitsContract,
    ...(isReplacement ? [] : [checkVideoLimitsContract]),
  ]) {
    const { canAdd, message } = await client.call(check, { agentId }, { signal });
    if (!canAdd) throw new Error(message);
  }
  const { transcript } = await client.call(transcribeContract, { file }, { signal });
  await client.call(addDocumentContract, {
    agentId,
    documentTitle: title,
    textContent: transcript,
    videoMetadata: { source, title },
  });
  return { isReplacement };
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

    async function send() {
      update({ state: isRecording ? "Transcribing…" : "Reading…" });
      const upload = isRecording ? addRecording : addDocument;
      const { isReplacement } = await upload(file, { client, agentId, isAdmin, signal });
      if (isReplacement) toast.success(`Replaced the earlier ${file.name}`);
      await queryClient.invalidateQueries({ queryKey: [listDocumentsContract.path] });
    }

    setUploads((all) => [...all, { id, name: file.name, state: "Waiting", cancel: remove }]);
    queue.current = queue.current
      .then(send)
      .then(remove, (error: unknown) =>
        update({ failure: `${failureTitle}. ${messageOf(error)}` }),
      );
  }

  return { uploads, addFiles: (files: Iterable<File>) => withNamesApart([...files]).forEach(add) };
}
