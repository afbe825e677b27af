import { type ReactNode, useEffect, useState } from "react";
import { loadPixels } from "@/dashboard/visitor/marketing/load-pixels";
import { recall, remember } from "@/dashboard/visitor/storage";
import type { SiteDetails } from "@/shared/site/page-data";
import { CookieBanner } from "./cookie-banner";
import { Footer } from "./footer";
import { TopBar } from "./top-bar";

const BANNER_DELAY_MS = 1000;

interface Props {
  site: SiteDetails;
  /** Whether analytics may see this page, given consent. */
  isTracked: boolean;
  children: ReactNode;
}

export function Frame({ site, isTracked, children }: Props) {
  const { googleAnalyticsId = "" } = site;
  // A yes is to this id, so a new one asks again.
  const consentKey = `frontdesk:site-consent:${googleAnalyticsId}`;
  const [isAllowed, setAllowed] = useState(() => recall<boolean>(consentKey));
  const [isAsking, setAsking] = useState(false);
  const isMeasuring = isTracked && !!isAllowed && !!googleAnalyticsId;

  useEffect(() => {
    if (isAllowed !== undefined) return undefined;
    const timer = setTimeout(() => setAsking(true), BANNER_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isAllowed]);

  useEffect(() => {
    if (isMeasuring) loadPixels({ googleAnalyticsId, metaPixelId: "" });
  }, [isMeasuring, googleAnalyticsId]);

  function choose(allows: boolean) {
    remember(consentKey, allows);
    // A script that has run cannot be taken out of the page.
    if (isMeasuring && !allows) location.reload();
    setAllowed(allows);
    setAsking(false);
  }

  return (
    <div className="flex min-h-dvh flex-col">
      <TopBar />
      <main className="flex grow flex-col">{children}</main>
      <Footer site={site} onCookieChoices={() => setAsking(true)} />
      {isAsking && (
        <CookieBanner
          hasAnalytics={!!googleAnalyticsId}
          wasAllowed={!!isAllowed}
          onChoose={choose}
        />
      )}
    </div>
  );
}
