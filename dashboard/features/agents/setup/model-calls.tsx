import { useActiveAgent } from "@/components/agents/use-agents";
import { useList } from "@/components/session/queries";
import { PagedList } from "@/components/ui/paged-list";
import { Age } from "@/components/ui/time";
import { Panel } from "@/dashboard/shell/page";
import { listModelCallsContract, type Purpose } from "@/shared/contracts/answering";

const PURPOSES: Record<Purpose, string> = {
  reply: "Reply",
  test: "Test chat",
  check: "Check",
  prompts: "Prompts",
  review: "Review",
};

export const creditsOf = (count: number) =>
  count === 0 ? "Free" : `${count} credit${count === 1 ? "" : "s"}`;

export function ModelCalls() {
  const { agentId } = useActiveAgent();
  const calls = useList(
    listModelCallsContract,
    { agentId, limit: 10 },
    ({ name }) => name === "modelCalled",
  );
  return (
    <Panel>
      <h2 className="border-b px-4 py-3 font-semibold">Latest model calls</h2>
      <PagedList
        query={calls}
        loadingLabel="Loading model calls"
        failureTitle="Failed to fetch model calls"
        empty={
          <p className="p-4 text-ink-muted">
            None yet. Each will be listed with its credits and tokens.
          </p>
        }
      >
        {(rows) => (
          <ul aria-label="Model calls" className="divide-y">
            {rows.map((call) => (
              <li key={call.callId} className="flex items-center gap-4 px-4 py-2.5">
                <div className="min-w-0 grow">
                  <p className="truncate">
                    {PURPOSES[call.purpose]} · {call.model}
                  </p>
                  {call.inputTokens !== null && (
                    <p className="text-xs text-ink-muted">
                      {call.inputTokens} tokens in, {call.outputTokens ?? 0} out
                    </p>
                  )}
                  {call.setback && <p className="text-xs text-warning">Not used. {call.setback}</p>}
                </div>
                <span className="shrink-0 tabular-nums">{creditsOf(call.credits)}</span>
                <Age instant={call.createdDate} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Panel>
  );
}
