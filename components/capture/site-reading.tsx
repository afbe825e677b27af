import { useRef, useState } from "react";
import { useClient } from "@/components/session/session";
import { useLiveEvents } from "@/components/session/session-provider";
import { Button } from "@/components/ui/button";
import { reviewSiteContract } from "@/shared/contracts/review";
import { counted } from "@/shared/plans/allowances";
import { siteAddress } from "./site-address";

interface Progress {
  webUrl: string;
  pages: number;
  isSaving: boolean;
}

/** Reads a site for review. Show `progress` below the form. */
export function useSiteReading() {
  const { call } = useClient();
  const [progress, setProgress] = useState<Progress>();
  const reading = useRef<AbortController>(undefined);
  useLiveEvents(({ name, payload }) => {
    if (name === "siteBeingRead")
      setProgress((now) => (now?.webUrl === payload.webUrl ? payload : now));
  });

  async function read(
    address: string,
    agent: { agentId?: string; name?: string; timezone?: string },
  ) {
    const webUrl = siteAddress(address);
    const { signal } = (reading.current = new AbortController());
    setProgress({ webUrl, pages: 0, isSaving: false });
    try {
      return await call(reviewSiteContract, { ...agent, webUrl }, { signal });
    } catch (error) {
      throw signal.aborted ? new Error("You stopped the reading.") : error;
    } finally {
      setProgress(undefined);
    }
  }

  return {
    read,
    progress: <SiteProgress progress={progress} onStop={() => reading.current?.abort()} />,
  };
}

function describe({ pages, isSaving }: Progress) {
  if (isSaving) return `Looking for prices, hours and people in ${counted(pages, "page")}.`;
  return `Reading your site's main pages. ${pages > 0 ? `${pages} read so far.` : "This can take up to a minute."}`;
}

function SiteProgress({ progress, onStop }: { progress?: Progress; onStop: () => void }) {
  return (
    <div className="flex items-center gap-3">
      <output className="text-[0.8125rem] text-ink-muted">{progress && describe(progress)}</output>
      {progress && !progress.isSaving && (
        <Button size="small" onClick={onStop}>
          Stop
        </Button>
      )}
    </div>
  );
}
