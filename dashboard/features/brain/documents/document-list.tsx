import { useMutation } from "@tanstack/react-query";
import { Brain, FileText, Globe, LoaderCircle, Trash2 } from "lucide-react";
import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { useAction, useList } from "@/components/session/queries";
import { useClient, useIsAdmin } from "@/components/session/session";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import { PagedList } from "@/components/ui/paged-list";
import { EmptyState } from "@/components/ui/states";
import { Age } from "@/components/ui/time";
import { toastFailure } from "@/components/ui/toasts";
import { Panel } from "@/dashboard/shell/page";
import {
  type BrainDocument,
  getDocumentContract,
  listDocumentsContract,
  removeDocumentContract,
  updateDocumentContract,
} from "@/shared/contracts/brain";
import { DocumentDialog } from "./document-dialog";

const STATUS_BADGES = {
  ready: <Badge tone="accent">Ready</Badge>,
  processing: <Badge>Reading…</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
};

const fileSize = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export function DocumentList() {
  const { agentId } = useActiveAgent();
  const documents = useList(
    listDocumentsContract,
    { agentId },
    ({ name, payload }) => name === "brainUpdated" && payload.agentId === agentId,
  );

  return (
    <Panel>
      <PagedList
        query={documents}
        loadingLabel="Loading documents"
        failureTitle="Failed to list documents"
        empty={
          <EmptyState
            icon={Brain}
            title="Nothing to answer from yet"
            hint="Add text or a web page here, or open any page and click the AI FrontDesk button in your browser's toolbar."
          />
        }
      >
        {(rows) => (
          <ul aria-label="Documents" className="divide-y">
            {rows.map((document) => (
              <DocumentRow key={document.documentId} document={document} />
            ))}
          </ul>
        )}
      </PagedList>
    </Panel>
  );
}

function DocumentRow({ document }: { document: BrainDocument }) {
  const { agentId, documentId, documentTitle, sourceUrl, failure } = document;
  const client = useClient();
  const isAdmin = useIsAdmin();
  const [isRemoving, setIsRemoving] = useState(false);
  const remove = useAction(removeDocumentContract, { refreshes: [listDocumentsContract] });
  // Read afresh at each opening: editing a cached copy could undo a teammate's change.
  const open = useMutation({
    mutationFn: () => client.call(getDocumentContract, { agentId, documentId }),
    onError: toastFailure("Failed to open the document"),
  });
  const Icon = open.isPending ? LoaderCircle : sourceUrl ? Globe : FileText;

  return (
    <li className="flex items-center gap-2 pr-2 transition-colors hover:bg-raised">
      <button
        type="button"
        onClick={() => open.mutate()}
        className="flex min-w-0 grow items-center gap-3 py-3 pl-4 text-left -outline-offset-2"
      >
        <Icon className="size-4 shrink-0 text-ink-muted" />
        <span className="min-w-0 grow">
          <span className="block truncate font-medium">{documentTitle}</span>
          <span className="block truncate text-xs text-ink-muted">
            {fileSize(document.documentSize)} ·{" "}
            {sourceUrl?.replace(/^https?:\/\/|#:~:.*/g, "") ?? "Text"}
          </span>
          {failure && <span className="block text-xs text-danger">{failure}</span>}
        </span>
        <Age instant={document.updatedDate} />
        {STATUS_BADGES[document.status]}
      </button>
      {isAdmin && (
        <IconButton
          icon={Trash2}
          label={`Remove ${documentTitle}`}
          onClick={() => setIsRemoving(true)}
        />
      )}
      {open.data && (
        <DocumentDialog
          title={isAdmin ? "Edit document" : "Document"}
          description={sourceUrl}
          initial={open.data}
          failureTitle="Failed to process document"
          save={
            isAdmin
              ? (draft) => client.call(updateDocumentContract, { ...draft, agentId, documentId })
              : undefined
          }
          onClose={open.reset}
        />
      )}
      {isRemoving && (
        <ConfirmDialog
          title={`Remove “${documentTitle}”?`}
          description="Your agent will stop answering from it at once."
          confirmLabel="Remove"
          isBusy={remove.isPending}
          failure={{ title: "Failed to remove document", error: remove.error }}
          onConfirm={() => remove.mutate({ agentId, documentId })}
          onClose={() => setIsRemoving(false)}
        />
      )}
    </li>
  );
}
