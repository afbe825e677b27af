import type { UseMutationResult } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useIsAdmin } from "@/components/session/session";
import { IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";

interface Props {
  /** "the check “Is there parking?”" */
  what: string;
  consequence: string;
  removal: Pick<UseMutationResult, "isPending" | "error">;
  onConfirm: () => void;
}

export function RemoveButton({ what, consequence, removal, onConfirm }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  if (!useIsAdmin()) return null;
  return (
    <>
      <IconButton icon={Trash2} label={`Remove ${what}`} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={`Remove ${what}?`}
          description={consequence}
          confirmLabel="Remove"
          isBusy={removal.isPending}
          failure={{ title: "Not removed", error: removal.error }}
          onConfirm={onConfirm}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
