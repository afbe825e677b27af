import { CircleCheck, FileX, Globe } from "lucide-react";
import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { RenderedMarkdown } from "@/components/capture/rendered-markdown";
import { splitSections } from "@/components/capture/sections";
import { Button } from "@/components/ui/button";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Callout, EmptyState, Failure } from "@/components/ui/states";
import { toast, toastFailure } from "@/components/ui/toasts";
import type { SiteRequest } from "@/shared/contracts/extension-messages";
import { DEFAULT_SITE_PAGES } from "@/shared/contracts/sources/pages";
import { isNetwork } from "@/shared/extension/site-links";
import { BRAIN_PATH, forAgent } from "@/shared/paths/admin";
import { counted } from "@/shared/plans/allowances";
import { isWebPage } from "./capture-tab";
import { ReviewButton } from "./review-button";
import { askForSite, siteName } from "./site-access";
import { leftOutPagesItem, type SitePage, type SiteRead } from "./storage";
import { useDashboard } from "./use-dashboard";
import { useStored } from "./use-stored";
import { askAboutSite } from "./worker-link";

const WARNING = "Visitors may be told whatever is saved, even from pages behind your sign-in.";

const ask = (request: SiteRequest) =>
  void askAboutSite(request).catch(toastFailure("Failed to reach the extension"));
const forget = () => ask({ type: "forgetSite" });
const pathOf = (url: string) => url.slice(new URL(url).origin.length);

export function StartSiteRead({ address }: { address?: string }) {
  const { agentId, name } = useActiveAgent();
  if (!isWebPage(address) || isNetwork(address))
    return (
      <EmptyState
        icon={FileX}
        title="No site of yours to read here"
        hint="Open a page of your own website. On a social network, capture one page at a time."
      />
    );

  async function start(site: string) {
    // The browser's question can close the popup, so the worker is told without waiting for it.
    const [isAllowed] = await Promise.all([
      askForSite(site),
      askAboutSite({ type: "readSite", address: site, agentId, agentName: name }),
    ]);
    if (isAllowed) return;
    forget();
    toast.info(`${siteName(site)} wasn't allowed, so nothing was read.`);
  }
  return (
    <EmptyState
      icon={Globe}
      title={`Add ${siteName(address)} to ${name}`}
      hint={`Up to ${DEFAULT_SITE_PAGES} pages are opened in this browser, as you. You then choose which to save.`}
    >
      <div className="text-start">
        <Callout tone="warning">{WARNING}</Callout>
      </div>
      <Button
        variant="primary"
        onClick={() => void start(address).catch(toastFailure("Failed to read the site"))}
      >
        Read this site
      </Button>
    </EmptyState>
  );
}

export function SiteReadProgress({ read }: { read: SiteRead }) {
  const leftOut = useStored(leftOutPagesItem);
  if (read.status === "review") return leftOut && <Review read={read} leftOutBefore={leftOut} />;
  if (read.status === "done") return <Done read={read} />;

  const { status, address, pages, waiting, saved } = read;
  const found = Math.min(DEFAULT_SITE_PAGES, pages.length + waiting.length);
  const [done, all] = status === "saving" ? [saved, saved + pages.length] : [pages.length, found];
  const titles = {
    asking: `Waiting for you to allow ${siteName(address)}`,
    reading: `Reading ${siteName(address)}: ${done} of ${counted(all, "page")} found`,
    saving: `Saving to ${read.agentName}: ${done} of ${counted(all, "page")}`,
  };
  return (
    <div className="flex flex-col gap-3 p-3">
      <output className="font-semibold">{titles[status]}</output>
      <ProgressBar label="Pages" value={done} max={all || 1} />
      <p className="truncate text-xs text-ink-muted">
        {status === "reading" && waiting[0] && `Now at ${pathOf(waiting[0])}. `}You can close this.
      </p>
      <Button onClick={status === "asking" ? forget : () => ask({ type: "stopSite" })}>Stop</Button>
      <SkippedLinks read={read} />
    </div>
  );
}

function Review({ read, leftOutBefore }: { read: SiteRead; leftOutBefore: string[] }) {
  const { pages, waiting, saved, problem, agentName } = read;
  const [leftOut, setLeftOut] = useState(leftOutBefore);
  const urls = pages.map(({ url }) => url).filter((url) => !leftOut.includes(url));
  function toggle(url: string) {
    const next = urls.includes(url) ? [...leftOut, url] : leftOut.filter((each) => each !== url);
    setLeftOut(next);
    void leftOutPagesItem.setValue(next);
  }
  return (
    <div className="flex min-h-0 grow flex-col gap-3 p-3">
      <output>
        <span className="font-semibold">
          {saved > 0
            ? `${counted(saved, "page")} saved, ${pages.length} to go.`
            : `Read ${counted(pages.length, "page")} of ${siteName(read.address)}.`}
        </span>
        {waiting.length > 0 && ` ${waiting.length} more found, but not read.`}
      </output>
      <Failure error={problem} />
      {pages.length > 0 && <Callout tone="warning">{WARNING} Untick what is private.</Callout>}
      <div className="min-h-32 grow basis-0 space-y-3 overflow-y-auto">
        <ul aria-label="Pages read" className="divide-y">
          {pages.map((page) => (
            <PageRow
              key={page.url}
              page={page}
              isChosen={urls.includes(page.url)}
              onToggle={() => toggle(page.url)}
            />
          ))}
        </ul>
        <SkippedLinks read={read} />
      </div>
      <div className="flex gap-2">
        <Button onClick={forget}>{pages.length > 0 ? "Discard" : "Close"}</Button>
        <Button
          variant="primary"
          className="min-w-0 shrink! grow"
          disabled={urls.length === 0}
          onClick={() => ask({ type: "saveSite", urls })}
        >
          <span className="truncate">
            Save {counted(urls.length, "page")} to {agentName}
          </span>
        </Button>
      </div>
    </div>
  );
}

function PageRow({
  page,
  isChosen,
  onToggle,
}: {
  page: SitePage;
  isChosen: boolean;
  onToggle: () => void;
}) {
  const [isOpen, setIsOpen] = useState(false);
  const path = pathOf(page.url);
  return (
    <li className="flex gap-2.5 px-1 py-2">
      <input
        type="checkbox"
        aria-label={`Save ${path}`}
        checked={isChosen}
        onChange={onToggle}
        className="mt-0.5 size-4 shrink-0 accent-accent"
      />
      <details
        className="min-w-0 grow"
        onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      >
        <summary className="cursor-pointer truncate">
          {page.documentTitle} <span className="block truncate text-xs text-ink-muted">{path}</span>
        </summary>
        {isOpen && (
          <div dir="auto" className="mt-2 space-y-1.5 text-[0.8125rem] wrap-anywhere">
            <RenderedMarkdown
              tokens={splitSections(page.textContent).flatMap(({ tokens }) => tokens)}
            />
          </div>
        )}
      </details>
    </li>
  );
}

function Done({ read }: { read: SiteRead }) {
  const openDashboard = useDashboard();
  return (
    <div className="flex grow flex-col p-3">
      <output className="flex grow">
        <EmptyState
          icon={read.saved > 0 ? CircleCheck : FileX}
          title={`Saved ${counted(read.saved, "page")} to ${read.agentName}`}
          hint="Add the site again whenever it changes, and the old text is replaced."
        >
          <Button variant="primary" onClick={forget}>
            Done
          </Button>
          {read.saved > 0 && <ReviewButton agentId={read.agentId} savedFrom={read.address} />}
          <Button onClick={() => openDashboard(forAgent(BRAIN_PATH, read.agentId))}>
            Open the Brain
          </Button>
        </EmptyState>
      </output>
      <SkippedLinks read={read} />
    </div>
  );
}

function SkippedLinks({ read: { skipped } }: { read: SiteRead }) {
  if (skipped.length === 0) return null;
  return (
    <details className="text-xs text-ink-muted">
      <summary className="cursor-pointer py-1">{counted(skipped.length, "link")} skipped</summary>
      <ul aria-label="Skipped" className="space-y-1 wrap-anywhere">
        {skipped.map(({ url, reason }, index) => (
          <li key={index}>
            <span className="text-ink">{pathOf(url)}</span> {reason}
          </li>
        ))}
      </ul>
    </details>
  );
}
