import { TypedText } from "@/components/chat/rich-text";
import { ErrorState, Spinner } from "@/components/ui/states";
import { t } from "@/shared/labels/labels";
import { callAsVisitor } from "../caller";
import { listPolicies } from "../shop/endpoints";
import { useLoad } from "../use-load";

export default function PoliciesView({ agentId }: { agentId: string }) {
  const { data, error, reload } = useLoad(agentId, () =>
    callAsVisitor(agentId)(listPolicies, { agentId }),
  );
  if (error)
    return <ErrorState title={t("We couldn't load the policies")} error={error} onRetry={reload} />;
  if (!data) return <Spinner label={t("Loading")} />;
  return (
    <div className="divide-y rounded-card border">
      {data.map(({ policyId, title, content }) => (
        <details key={policyId} open={data.length === 1} className="px-3.5">
          <summary className="cursor-pointer py-3 font-medium">{t(title)}</summary>
          <div className="pb-3 leading-relaxed wrap-anywhere text-ink-muted">
            <TypedText text={content} />
          </div>
        </details>
      ))}
    </div>
  );
}
