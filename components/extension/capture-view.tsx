import { skipToken, useQuery } from "@tanstack/react-query";
import { useAtomValue, useSetAtom } from "jotai";
import { CircleCheck, FileX } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useActiveAgent, useAgentLink } from "@/components/agents/use-agents";
import { AcceptOffers } from "@/components/capture/accept-offers";
import { isSameDraft, useDocumentForm } from "@/components/capture/document-fields";
import { DocumentPreview } from "@/components/capture/document-preview";
import { SaveFailure } from "@/components/capture/save-failure";
import { Form } from "@/components/forms/form";
import { useClient, useIsAdmin } from "@/components/session/session";
import { Button, buttonClass } from "@/components/ui/button";
import { Callout, EmptyState, ErrorState, Spinner } from "@/components/ui/states";
import { addDocumentContract } from "@/shared/contracts/brain";
import { BRAIN_PATH, forAgent } from "@/shared/paths/admin";
import { captureTab } from "./capture-tab";
import { madeAgentAtom, MakeAgentButton } from "./make-agent";
import { ReviewButton } from "./review-button";
import { SavedCopy } from "./saved-copy";
import { pendingCaptureItem } from "./storage";
import { useDashboard } from "./use-dashboard";
import { type OpenTab, useOpenTab } from "./use-open-tab";

async function readTab(tab: OpenTab) {
  const place = { tabId: tab.id ?? -1, pageUrl: tab.url ?? "" };
  const pending = await pendingCaptureItem.getValue();
  if (pending?.tabId !== place.tabId || pending.pageUrl !== place.pageUrl) {
    return { ...place, ...(await captureTab(tab, "page")), wasKept: false };
  }
  if ("problem" in pending) await pendingCaptureItem.removeValue();
  return { ...pending, wasKept: true };
}

type Captured = Exclude<Awaited<ReturnType<typeof readTab>>, { problem: string }>;

const useCapture = (tab?: OpenTab) =>
  useQuery({
    queryKey: ["capture", tab],
    queryFn: tab ? () => readTab(tab) : skipToken,
    staleTime: "static",
    gcTime: 0,
  });

/** For a team with no agent yet: nothing, unless the open page can become one. */
export function FirstAgentOffer() {
  const { data: capture } = useCapture(useOpenTab());
  if (!capture || "problem" in capture || !capture.profile) return null;
  return (
    <MakeAgentButton
      profile={capture.profile}
      sourceUrl={capture.sourceUrl}
      getDraft={() => capture.draft}
    />
  );
}

export function CaptureView({ tab }: { tab: OpenTab }) {
  const capture = useCapture(tab);
  const setMade = useSetAtom(madeAgentAtom);
  async function startOver() {
    setMade(undefined);
    await pendingCaptureItem.removeValue();
    await capture.refetch();
  }

  if (capture.isPending) return <Spinner label="Reading the page" />;
  if (capture.isError)
    return (
      <ErrorState title="Failed to read this page" error={capture.error} onRetry={startOver} />
    );
  if ("problem" in capture.data)
    return <EmptyState icon={FileX} title="Nothing to capture here" hint={capture.data.problem} />;
  return (
    <Preview
      key={capture.dataUpdatedAt}
      capture={capture.data}
      onStartOver={() => void startOver()}
    />
  );
}

function Preview({ capture, onStartOver }: { capture: Captured; onStartOver: () => void }) {
  const agent = useActiveAgent();
  const isAdmin = useIsAdmin();
  const made = useAtomValue(madeAgentAtom);
  const { call } = useClient();
  const { sourceUrl, isSelection, wasKept, notice, profile, offers } = capture;
  const [triedAgentId, setTriedAgentId] = useState<string>();
  const form = useDocumentForm(capture.draft, async (draft) => {
    setTriedAgentId(agent.agentId);
    const isEdited = (wasKept && !isSelection) || !isSameDraft(draft, capture.draft);
    const saved = await call(addDocumentContract, {
      ...draft,
      sourceUrl,
      agentId: agent.agentId,
      isEdited,
    });
    await pendingCaptureItem.removeValue();
    return saved;
  });

  // A popup closes on any click outside it, so edits are kept for the next time that it opens.
  const { documentTitle, textContent } = form.values;
  const kept = useRef(capture.draft);
  useEffect(() => {
    const draft = { documentTitle, textContent };
    if (form.result || isSameDraft(draft, kept.current)) return;
    kept.current = draft;
    void pendingCaptureItem.setValue({ ...capture, draft });
  }, [capture, documentTitle, textContent, form.result]);

  const madeAgentId = made?.sourceUrl === sourceUrl ? made.agentId : undefined;
  if ([form.result?.agentId, madeAgentId].includes(agent.agentId))
    return (
      <Saved
        documentId={form.result?.agentId === agent.agentId ? form.result.documentId : undefined}
        onStartOver={onStartOver}
      />
    );

  return (
    <Form form={form} className="flex grow flex-col gap-3 px-3 pt-3">
      {wasKept && (
        <Callout>
          {isSelection ? "This is your selection. " : "Your edits were kept. "}
          <button type="button" className="font-medium underline" onClick={onStartOver}>
            {isSelection ? "Capture the whole page" : "Capture it afresh"}
          </button>
        </Callout>
      )}
      {notice && <Callout tone="warning">{notice}</Callout>}
      <SavedCopy agentId={agent.agentId} sourceUrl={sourceUrl} text={capture.draft.textContent} />
      <DocumentPreview
        form={form}
        onReadAgain={wasKept || form.isEdited ? undefined : onStartOver}
      />
      {offers && isAdmin && (
        <AcceptOffers key={agent.agentId} agentId={agent.agentId} offers={offers} />
      )}
      {profile && isAdmin && (
        <MakeAgentButton
          profile={profile}
          sourceUrl={sourceUrl}
          getDraft={() => ({ documentTitle, textContent })}
        />
      )}
      <div className="sticky bottom-0 -mt-2 flex flex-col gap-2 bg-surface pt-2 pb-3">
        <SaveFailure
          title="Failed to add document"
          error={triedAgentId === agent.agentId ? form.error : null}
          onDiscardEdits={() => form.submit({ discardsEdits: true })}
        />
        <Button type="submit" variant="primary" isBusy={form.isSaving}>
          <span className="truncate">Save to {agent.name}</span>
        </Button>
      </div>
    </Form>
  );
}

function Saved({ documentId, onStartOver }: { documentId?: string; onStartOver: () => void }) {
  const agent = useActiveAgent();
  const link = useAgentLink(agent);
  const openDashboard = useDashboard();
  return (
    <output className="flex grow">
      <EmptyState
        icon={CircleCheck}
        title={`Saved to ${agent.name}`}
        hint="Capture it again whenever it changes, and the old text is replaced."
      >
        <a
          href={link}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "primary" })}
        >
          Ask it a question
        </a>
        <ReviewButton agentId={agent.agentId} documentId={documentId} />
        <Button onClick={() => openDashboard(forAgent(BRAIN_PATH, agent.agentId))}>
          Open the Brain
        </Button>
        <Button variant="ghost" onClick={onStartOver}>
          Capture again
        </Button>
      </EmptyState>
    </output>
  );
}
