import { mount } from "@/components/mount";
import type { SitePageData } from "@/shared/site/page-data";
import { pageData } from "../page-data";
import { About } from "./about";
import { ClaimPage } from "./drafts/claim-page";
import { DraftPage } from "./drafts/draft-page";
import { Frame } from "./frame/frame";
import { applyStoredTheme } from "./frame/theme-toggle";
import { Landing } from "./landing/landing";
import { Gdpr } from "./legal/gdpr";
import { Privacy } from "./legal/privacy";
import { Terms } from "./legal/terms";
import { Maintenance, NotFound } from "./notices";
import { Pricing } from "./pricing";
import "./site.css";

const PAGES = {
  landing: Landing,
  about: About,
  gdpr: Gdpr,
  terms: Terms,
  privacy: Privacy,
  "not-found": NotFound,
};

function Content(data: SitePageData) {
  if (data.page === "pricing") return <Pricing offer={data.offer} />;
  if (data.page === "draft") return <DraftPage {...data} />;
  if (data.page === "claim") return <ClaimPage {...data} />;
  if (data.page === "maintenance") return <Maintenance {...data} />;
  const Page = PAGES[data.page];
  return <Page site={data.site} />;
}

const data = pageData as SitePageData;
// A claim link's address is its key, and a mistyped one may be too.
const isTracked = data.page !== "claim" && data.page !== "not-found";

applyStoredTheme();
mount(
  data.page === "maintenance" ? (
    <main className="flex min-h-dvh">
      <Content {...data} />
    </main>
  ) : (
    <Frame site={data.site} isTracked={isTracked}>
      <Content {...data} />
    </Frame>
  ),
);
