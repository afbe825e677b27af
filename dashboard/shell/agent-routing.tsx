import { useAtom } from "jotai";
import { Suspense, useLayoutEffect } from "react";
import { Navigate, Outlet, useSearchParams } from "react-router";
import { useAgentChoice } from "@/components/agents/use-agents";
import { ALL_AGENTS_PATH, CREATE_AGENT_PATH } from "@/shared/admin-paths";
import { lazyPopup } from "./lazy-popup";
import { agentHomePath } from "./menu-entries";
import { milestoneAtom } from "./milestone";

const MilestonePopup = lazyPopup(() => import("./milestone-popup"));

/** Where an unknown admin address leads. */
export function Home() {
  const { agents, active } = useAgentChoice();
  if (active) return <Navigate replace to={agentHomePath} />;
  return <Navigate replace to={agents.length > 0 ? ALL_AGENTS_PATH : CREATE_AGENT_PATH} />;
}

/** Follows a link's `?agent=`, and starts the screen afresh when the agent changes. */
export function NeedsAgent() {
  const { active, choose } = useAgentChoice();
  const [params, setParams] = useSearchParams();
  const [milestone, setMilestone] = useAtom(milestoneAtom);
  const wantedId = params.get("agent");

  useLayoutEffect(() => {
    if (!wantedId) return;
    choose(wantedId);
    setParams(
      [...params].filter(([name]) => name !== "agent"),
      { replace: true },
    );
  }, [wantedId, choose, params, setParams]);

  if (wantedId) return null;
  if (!active) return <Home />;
  return (
    <>
      <Outlet key={active.agentId} />
      {/* Not before the new agent is chosen, or its buttons would lead to the old one's overview. */}
      <Suspense>
        {milestone && <MilestonePopup milestone={milestone} onClose={() => setMilestone(null)} />}
      </Suspense>
    </>
  );
}
