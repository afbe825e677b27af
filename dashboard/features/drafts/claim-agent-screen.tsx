import { useQuery } from "@tanstack/react-query";
import { useSetAtom } from "jotai";
import { Link, Navigate, useLocation } from "react-router";
import { useSiteReading } from "@/components/capture/site-reading";
import { Form } from "@/components/forms/form";
import { useForm } from "@/components/forms/use-form";
import { Profile } from "@/components/profile/profile";
import { useSession } from "@/components/session/session";
import { Button, buttonClass } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { ErrorState, Failure, Spinner } from "@/components/ui/states";
import { toastFailure } from "@/components/ui/toasts";
import { anonymousClient } from "@/dashboard/session/browser-session";
import { milestoneAtom, toShareAtom } from "@/dashboard/shell/milestone";
import { Page, Panel } from "@/dashboard/shell/page";
import { MAX_NAME_LENGTH } from "@/shared/agents/limits";
import { ApiError, type Client } from "@/shared/client/client";
import { listAgentsContract } from "@/shared/contracts/agents/agents";
import { listDocumentsContract } from "@/shared/contracts/brain";
import {
  type DraftPreview,
  previewDraftContract,
  signupAndClaimContract,
} from "@/shared/contracts/drafts";
import type { DraftKey } from "@/shared/drafts/drafts";
import { isNetwork } from "@/shared/extension/site-links";
import { APPEARANCE_PATH, CREATE_AGENT_PATH, forAgent, REVIEW_PATH } from "@/shared/paths/admin";

/** A draft has read one page. If that is of its owner's own site, the rest is read now. */
async function reviewOwnSite(
  call: Client["call"],
  site: ReturnType<typeof useSiteReading>,
  agentId: string,
) {
  const pages = await call(listDocumentsContract, { agentId, kind: "page" });
  const webUrl = pages.find(({ sourceUrl }) => sourceUrl && !isNetwork(sourceUrl))?.sourceUrl;
  if (webUrl) await site.read(webUrl, { agentId });
  return !!webUrl;
}

/** It takes a click, so that a link alone cannot put a stranger's agent in someone's team. */
function ClaimForm({
  draftKey,
  draft: { agent, origin },
}: {
  draftKey: DraftKey;
  draft: DraftPreview;
}) {
  const { profile } = useSession();
  const celebrate = useSetAtom(milestoneAtom);
  const setToShare = useSetAtom(toShareAtom);
  const site = useSiteReading();
  const form = useForm({
    stored: { adminName: "" },
    async save({ call, values }) {
      const claimed = await call(signupAndClaimContract, { ...draftKey, ...values });
      const hasReview = await reviewOwnSite(call, site, claimed.agentId).catch(
        toastFailure("Failed to read your site"),
      );
      return { ...claimed, hasReview };
    },
    refreshes: [listAgentsContract],
    onSaved({ agentId, name, hasReview }) {
      if (hasReview) return;
      celebrate("claimed");
      setToShare({ id: agentId, name, origin });
    },
  });
  if (form.result)
    return (
      <Navigate
        replace
        to={forAgent(form.result.hasReview ? REVIEW_PATH : APPEARANCE_PATH, form.result.agentId)}
      />
    );

  return (
    <Form form={form} className="flex flex-col gap-5">
      <Panel>
        <Profile agent={{ ...agent, customHandles: [] }} />
      </Panel>
      {!profile.name && (
        <TextField
          label="Your name (optional)"
          autoComplete="name"
          maxLength={MAX_NAME_LENGTH}
          {...form.field("adminName")}
        />
      )}
      <Failure title="Failed to claim the agent" error={form.error} />
      <Button type="submit" variant="primary" className="self-start" isBusy={form.isSaving}>
        Claim and publish
      </Button>
      {site.progress}
    </Form>
  );
}

export default function ClaimAgentScreen() {
  const params = new URLSearchParams(useLocation().hash.slice(1));
  const draftKey = {
    username: params.get("username") ?? "",
    claimKey: params.get("claimKey") ?? "",
  };
  const { data, error, refetch } = useQuery({
    queryKey: [previewDraftContract.path, draftKey],
    queryFn: () => anonymousClient.call(previewDraftContract, draftKey),
  });
  const isGone = !data && error instanceof ApiError && error.code === "draft_gone";
  const { teamName } = useSession().profile;
  return (
    <Page
      isNarrow
      title="Claim your AI FrontDesk"
      hint={isGone ? undefined : `It will join ${teamName}, and its page will go live.`}
    >
      {data && <ClaimForm draftKey={draftKey} draft={data} />}
      {!data && !error && <Spinner label="Loading" />}
      {!data && error && !isGone && (
        <ErrorState title="Failed to fetch the draft" error={error} onRetry={refetch} />
      )}
      {isGone && (
        <div className="flex flex-col items-start gap-4">
          <Failure error={error} />
          <Link to={CREATE_AGENT_PATH} className={buttonClass()}>
            Create a new agent
          </Link>
        </div>
      )}
    </Page>
  );
}
