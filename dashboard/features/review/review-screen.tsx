import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { ShareLinkButton } from "@/components/agents/share-link-button";
import { useActiveAgent, useAgentLink } from "@/components/agents/use-agents";
import { Loaded } from "@/components/session/loaded";
import { useCall } from "@/components/session/queries";
import { buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/states";
import { BrainPage } from "@/dashboard/shell/brain-page";
import { Panel } from "@/dashboard/shell/page";
import { getReviewContract } from "@/shared/contracts/review";
import { GET_STARTED_PATH } from "@/shared/paths/admin";
import { ReviewForm } from "./review-form";
import { StartReview } from "./start-review";

function Accepted({ summary }: { summary: string }) {
  const agent = useActiveAgent();
  return (
    <output className="flex">
      <EmptyState
        icon={CircleCheck}
        title={`${agent.name} is ready`}
        hint={`${summary && `Saved ${summary}. `}Try a question in the test chat, then share its link.`}
      >
        <a
          href={useAgentLink(agent)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "primary" })}
        >
          Open its page
        </a>
        <ShareLinkButton />
        <Link to={GET_STARTED_PATH} className={buttonClass({ variant: "ghost" })}>
          What next
        </Link>
      </EmptyState>
    </output>
  );
}

export default function ReviewScreen() {
  const { agentId } = useActiveAgent();
  const [summary, setSummary] = useState<string>();
  const query = useCall(
    getReviewContract,
    { agentId },
    ({ name, payload }) => name === "reviewUpdated" && payload.agentId === agentId,
  );
  const { review = null, changes = [] } = query.data ?? {};
  if (review || changes.length > 0)
    return (
      <ReviewForm
        key={review?.reviewId}
        review={review}
        changes={changes}
        onAccepted={setSummary}
      />
    );
  return (
    <BrainPage
      title="Review"
      hint="Turn what your pages say into services, products, hours and people."
    >
      <Panel>
        <Loaded query={query} what="the review">
          {() => (summary === undefined ? <StartReview /> : <Accepted summary={summary} />)}
        </Loaded>
      </Panel>
    </BrainPage>
  );
}
