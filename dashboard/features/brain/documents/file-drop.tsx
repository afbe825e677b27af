import clsx from "clsx";
import { CircleAlert, LoaderCircle, Upload as UploadIcon, X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Navigate } from "react-router";
import { DISCARD_EDITS } from "@/components/capture/save-failure";
import { Button, IconButton } from "@/components/ui/button";
import { REVIEW_PATH } from "@/shared/paths/admin";
import { type Upload, useUploads } from "./use-uploads";

/** The whole window takes a drop, since a near miss would open the file in place of the page. */
function useDroppedFiles(onFiles: (files: FileList) => void) {
  const [isDragging, setIsDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsDragging(
      event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget),
    );
    if (event.type === "drop") onFiles(event.dataTransfer.files);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging;
}

export function FileDrop({ agentId }: { agentId: string }) {
  const { uploads, addFiles } = useUploads(agentId);
  const isDragging = useDroppedFiles(addFiles);
  return (
    <>
      <label
        className={clsx(
          "relative flex cursor-pointer items-center gap-3 rounded-card border border-dashed px-4 py-3 transition-colors hover:bg-raised has-focus-visible:outline-2 has-focus-visible:outline-accent",
          isDragging ? "border-accent bg-accent-wash" : "border-line-strong",
        )}
      >
        <UploadIcon className="size-4 shrink-0 text-ink-muted" />
        <span>
          <span className="block font-medium">Drop files here, or choose them</span>
          <span className="block text-xs text-ink-muted">
            PDF, Word, Excel, CSV, text, HTML, subtitles, photos, audio and video. A document
            replaces an earlier one of the same name.
          </span>
        </span>
        <input
          type="file"
          multiple
          className="sr-only"
          onChange={({ target }) => {
            addFiles(target.files ?? []);
            target.value = "";
          }}
        />
      </label>
      {uploads.length > 0 && (
        <ul aria-label="Uploads" aria-live="polite" className="divide-y rounded-card border">
          {uploads.map((upload) => (
            <UploadRow key={upload.id} upload={upload} />
          ))}
        </ul>
      )}
    </>
  );
}

function UploadRow({ upload }: { upload: Upload }) {
  const { name, state, failure, replace, readAsPicture, isRead, cancel } = upload;
  if (isRead) return <Navigate to={REVIEW_PATH} />;
  if (replace || readAsPicture) {
    return (
      <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2 pr-2 pl-4">
        <span className="min-w-0 grow basis-48">
          <span className="block truncate font-medium">{name}</span>
          <span className="block text-xs text-ink-muted">{failure}</span>
        </span>
        <Button onClick={cancel}>{replace ? "Keep my edits" : "Dismiss"}</Button>
        <Button variant={replace ? "danger" : "primary"} onClick={replace ?? readAsPicture}>
          {replace ? DISCARD_EDITS : "Read it as a picture"}
        </Button>
      </li>
    );
  }
  return (
    <li className="flex items-center gap-3 py-2 pr-2 pl-4">
      {failure ? (
        <CircleAlert className="size-4 shrink-0 text-danger" />
      ) : (
        <LoaderCircle className="size-4 shrink-0 animate-spin text-ink-muted" />
      )}
      <span className="min-w-0 grow">
        <span className="block truncate font-medium">{name}</span>
        <span className={clsx("block text-xs", failure ? "text-danger" : "text-ink-muted")}>
          {failure ?? state}
        </span>
      </span>
      <IconButton icon={X} label={`${failure ? "Dismiss" : "Cancel"} ${name}`} onClick={cancel} />
    </li>
  );
}
