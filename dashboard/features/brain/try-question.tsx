import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { Bubble, Sources } from "@/components/chat/bubble";
import { Composer } from "@/components/chat/composer";
import { MarkdownText, TypedText } from "@/components/chat/rich-text";
import { useAction } from "@/components/session/queries";
import { Failure, Spinner } from "@/components/ui/states";
import { Panel } from "@/dashboard/shell/page";
import { queryBrainContract } from "@/shared/contracts/brain";

export function TryQuestion() {
  const { agentId } = useActiveAgent();
  const [draft, setDraft] = useState("");
  const ask = useAction(queryBrainContract);

  return (
    <Panel className="gap-3 p-4">
      <div>
        <h2 className="font-semibold">Try a question</h2>
        <p className="mt-0.5 text-[0.8125rem] text-ink-muted">
          See what a visitor would be told. Nothing is saved.
        </p>
      </div>
      <Composer
        label="Question"
        placeholder="Ask as a visitor would"
        value={draft}
        onChange={setDraft}
        onSend={(query) => ask.mutate({ agentId, query })}
      />
      <div aria-live="polite" className="flex flex-col gap-2 empty:hidden">
        {ask.variables && (
          <Bubble look="onOurBehalf">
            <TypedText text={ask.variables.query} />
          </Bubble>
        )}
        {ask.isPending && <Spinner label="Looking for an answer" />}
        {ask.data && (
          <Bubble look="other">
            <MarkdownText markdown={ask.data.answer} />
            <Sources sources={ask.data.sources} />
          </Bubble>
        )}
        <Failure error={ask.error} />
      </div>
    </Panel>
  );
}
