import clsx from "clsx";
import { Brain, SearchX } from "lucide-react";
import { useEffect, useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { useList } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { controlClass } from "@/components/ui/field";
import { PagedList } from "@/components/ui/paged-list";
import { EmptyState } from "@/components/ui/states";
import { Panel } from "@/dashboard/shell/page";
import { listDocumentsContract, type ListedKind, listedKindSchema } from "@/shared/contracts/brain";
import { DocumentRows } from "./document-rows";
import { FileDrop } from "./file-drop";
import { ImportProgress } from "./import-progress";
import { KINDS } from "./kinds";

const TYPING_PAUSE_MS = 250;

function useAfterPause(typed: string) {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}

export function DocumentList() {
  const { agentId } = useActiveAgent();
  const [typed, setTyped] = useState("");
  const [kind, setKind] = useState<ListedKind>();
  const search = useAfterPause(typed.trim());
  const documents = useList(
    listDocumentsContract,
    { agentId, kind, search },
    ({ name, payload }) => name === "brainUpdated" && payload.agentId === agentId,
  );

  function showAll() {
    setTyped("");
    setKind(undefined);
  }

  const noMatches = (
    <EmptyState icon={SearchX} title="No sources match">
      <Button onClick={showAll}>Show all</Button>
    </EmptyState>
  );
  const firstUse = (
    <EmptyState
      icon={Brain}
      title="Nothing to answer from yet"
      hint="Drop files or add a source here, or open any page and click the AI FrontDesk button in your browser's toolbar."
    />
  );

  return (
    <div key={agentId} className="flex min-w-0 flex-col gap-3">
      <FileDrop agentId={agentId} />
      <ImportProgress agentId={agentId} />
      <Panel>
        <div className="grid grid-cols-[minmax(0,1fr)_8rem] gap-2 border-b p-3">
          <input
            type="search"
            aria-label="Search sources"
            placeholder="Search"
            maxLength={200}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            className={clsx(controlClass, "h-9")}
          />
          <select
            aria-label="Kind"
            value={kind ?? ""}
            onChange={({ target }) => setKind(listedKindSchema.safeParse(target.value).data)}
            className={clsx(controlClass, "h-9")}
          >
            <option value="">All kinds</option>
            {Object.entries(KINDS).map(([value, { plural }]) => (
              <option key={value} value={value}>
                {plural}
              </option>
            ))}
          </select>
        </div>
        <PagedList
          query={documents}
          loadingLabel="Loading documents"
          failureTitle="Failed to list documents"
          empty={search || kind ? noMatches : firstUse}
        >
          {(rows) => <DocumentRows agentId={agentId} rows={rows} />}
        </PagedList>
      </Panel>
    </div>
  );
}
