// A file that has been chosen and not yet sent.
import { X } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/components/ui/button";
import { Failure } from "@/components/ui/states";
import { newUuid } from "@/shared/client/uuid";
import { t } from "@/shared/labels/labels";

export type SendFile = (message: {
  messageId: string;
  content: string;
  file: File;
}) => Promise<unknown>;

interface Staged {
  file: File;
  /** The same on each try, so that one which did arrive is not stored twice. */
  messageId: string;
  isSending?: boolean;
  error?: unknown;
}

export function useStagedFile(sendFile?: SendFile) {
  const [staged, setStaged] = useState<Staged>();
  return {
    // A private note takes no file, and must not leave with one as a reply.
    ...(sendFile && staged),
    choose: (file?: File) => setStaged(file && { file, messageId: newUuid() }),
    send(content: string, onSent: () => void) {
      if (!staged || staged.isSending) return;
      const { file, messageId } = staged;
      setStaged({ file, messageId, isSending: true });
      sendFile?.({ file, messageId, content }).then(
        () => {
          setStaged((now) => (now?.messageId === messageId ? undefined : now));
          onSent();
        },
        (error: unknown) => setStaged({ file, messageId, error }),
      );
    },
  };
}

export function StagedFile({ staged }: { staged: ReturnType<typeof useStagedFile> }) {
  if (!staged.file) return null;
  return (
    <div className="flex w-full flex-col gap-1.5">
      <p className="flex items-center rounded-control bg-raised ps-3 text-[0.8125rem]">
        <span className="grow truncate">{staged.file.name}</span>
        <IconButton
          icon={X}
          label={t("Remove the file")}
          disabled={staged.isSending}
          onClick={() => staged.choose()}
        />
      </p>
      <Failure error={staged.error} />
    </div>
  );
}
