import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/session/queries";
import { useIsAdmin } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import {
  type BrainDocument,
  listDocumentsContract,
  removeDocumentsContract,
} from "@/shared/contracts/brain";
import { DocumentRow } from "./document-row";

const NAMES_SHOWN = 3;

const idsOf = (rows: BrainDocument[]) => rows.map(({ documentId }) => documentId);

export function DocumentRows({ agentId, rows }: { agentId: string; rows: BrainDocument[] }) {
  const isAdmin = useIsAdmin();
  const [ticked, setTicked] = useState<string[]>([]);
  const [leaving, setLeaving] = useState<BrainDocument[]>();
  // Only what is on screen can be removed, whatever was ticked before.
  const selected = rows.filter(({ documentId }) => ticked.includes(documentId));
  const isAll = selected.length === rows.length;
  const toggle = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);

  return (
    <>
      {isAdmin && (
        <div className="flex h-11 items-center justify-between border-b pr-2 pl-4">
          <label className="flex items-center gap-3 text-[0.8125rem] text-ink-muted">
            <input
              type="checkbox"
              checked={isAll}
              onChange={() => setTicked(isAll ? [] : idsOf(rows))}
              className="size-4 accent-accent"
            />
            Select all shown
          </label>
          {selected.length > 0 && (
            <Button size="small" icon={Trash2} onClick={() => setLeaving(selected)}>
              Remove {selected.length} selected
            </Button>
          )}
        </div>
      )}
      <ul aria-label="Documents" className="divide-y">
        {rows.map((row) => (
          <DocumentRow
            key={row.documentId}
            document={row}
            isSelected={selected.includes(row)}
            onToggle={() => toggle(row.documentId)}
            onRemove={() => setLeaving([row])}
          />
        ))}
      </ul>
      {leaving && (
        <RemoveDialog agentId={agentId} rows={leaving} onClose={() => setLeaving(undefined)} />
      )}
    </>
  );
}

function RemoveDialog({
  agentId,
  rows,
  onClose,
}: {
  agentId: string;
  rows: BrainDocument[];
  onClose: () => void;
}) {
  const remove = useAction(removeDocumentsContract, {
    refreshes: [listDocumentsContract],
    onSuccess: onClose,
  });
  const names = rows.slice(0, NAMES_SHOWN).map(({ documentTitle }) => `“${documentTitle}”`);
  const others = rows.length > NAMES_SHOWN ? [`${rows.length - NAMES_SHOWN} more`] : [];
  return (
    <ConfirmDialog
      title={`Remove ${new Intl.ListFormat("en-GB").format([...names, ...others])}?`}
      description={`Your agent will stop answering from ${rows.length > 1 ? "them" : "it"} at once.`}
      confirmLabel="Remove"
      isBusy={remove.isPending}
      failure={{ title: "Failed to remove document", error: remove.error }}
      onConfirm={() => remove.mutate({ agentId, documentIds: idsOf(rows) })}
      onClose={onClose}
    />
  );
}
