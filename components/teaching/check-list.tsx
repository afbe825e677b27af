import { Check as Tick, ListChecks, X } from "lucide-react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { MarkdownText } from "@/components/chat/rich-text";
import { useAction, useList } from "@/components/session/queries";
import { Badge } from "@/components/ui/badge";
import { PagedList } from "@/components/ui/paged-list";
import { EmptyState } from "@/components/ui/states";
import { type Check, listChecksContract, removeCheckContract } from "@/shared/contracts/teaching";
import { RemoveButton } from "./remove-button";
import { onTeaching, refreshes } from "./use-teaching";

const STATUS_BADGES = {
  pending: <Badge>Checking…</Badge>,
  passing: (
    <Badge tone="accent" icon={Tick}>
      Passing
    </Badge>
  ),
  failing: (
    <Badge tone="danger" icon={X}>
      Failing
    </Badge>
  ),
};

function expectationOf({ expects, mustSay, answerId }: Check) {
  if (expects === "decline") return "Should decline";
  if (answerId) return "Should give the answer that you taught";
  return mustSay ? `Should answer with “${mustSay}”` : "Should answer";
}

export function CheckList() {
  const { agentId } = useActiveAgent();
  return (
    <PagedList
      query={useList(listChecksContract, { agentId }, onTeaching(agentId))}
      loadingLabel="Loading checks"
      failureTitle="Failed to fetch checks"
      empty={
        <EmptyState
          icon={ListChecks}
          title="No checks yet"
          hint="Add a question that your agent must get right, or must decline. Each answer that you teach becomes a check too."
        />
      }
    >
      {(rows) => (
        <ul aria-label="Checks" className="@container divide-y">
          {rows.map((check) => (
            <Row key={check.checkId} check={check} />
          ))}
        </ul>
      )}
    </PagedList>
  );
}

function Row({ check }: { check: Check }) {
  const { agentId } = useActiveAgent();
  const { checkId, question, status } = check;
  const remove = useAction(removeCheckContract, { refreshes });
  return (
    <li className="flex flex-col gap-3 px-4 py-3">
      <div className="-me-2 flex items-center gap-2">
        <div className="min-w-0 grow wrap-anywhere">
          <p dir="auto" className="font-medium">
            {question}
          </p>
          <p className="line-clamp-2 text-xs text-ink-muted">{expectationOf(check)}</p>
        </div>
        {STATUS_BADGES[status]}
        <RemoveButton
          what={`the check “${question}”`}
          consequence="You will no longer be told when this answer changes."
          removal={remove}
          onConfirm={() => remove.mutate({ agentId, checkId })}
        />
      </div>
      {status === "failing" && (
        <dl className="grid gap-2 @xl:grid-cols-2">
          <Said when="Before" answer={check.before} />
          <Said when="Now" answer={check.after} />
        </dl>
      )}
    </li>
  );
}

function Said({ when, answer }: { when: string; answer: string | null }) {
  return (
    <div className="rounded-control bg-raised p-3 text-[0.8125rem] wrap-anywhere">
      <dt className="mb-1 text-xs font-medium text-ink-muted">{when}</dt>
      <dd>{answer ? <MarkdownText markdown={answer} /> : "This check has never passed."}</dd>
    </div>
  );
}
