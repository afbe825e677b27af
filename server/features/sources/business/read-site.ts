// Reads the few pages of a site that say what the business is, while its owner waits.
import { setTimeout as sleep } from "node:timers/promises";
import { storableText } from "@/server/platform/calls/storable";
import type { Platform } from "@/server/platform/platform";
import { pageAddress } from "@/shared/brain/source-address";
import { AppError } from "@/shared/contracts/errors";
import { isNetwork } from "@/shared/extension/site-links";
import { cannotCapture } from "@/shared/extractors/cannot-capture";
import { pageText } from "@/shared/extractors/page-text";
import { notShown, parsePage } from "../extract-page";
import { fetchPage } from "../fetch-page";
import { isPdfAddress, readLinkedPdf } from "../read-linked-pdf";
import { pageKey, type Rules, rulesOf } from "../site/scope";
import { fetchRobots } from "../site/survey";
import { FORBIDDEN } from "../site/visit";
import { type Lead, leadsAmong, matters, nextLead } from "./choose-links";
import type { SiteSigns } from "./read-business";
import type { Profile } from "@/shared/contracts/sources/capture";

const MOST_VISITS = 12;
/** After this, no further page is begun. */
const PATIENCE_MS = 25_000;

export interface SitePage {
  url: string;
  title: string;
  text: string;
  notice?: string;
  signs?: SiteSigns;
  profile?: Profile;
}

/** Told how many pages have been read, before each further one. It throws to stop the reading. */
type GoOn = (pages: number) => void;

async function readAddress(platform: Platform, url: string): Promise<SitePage> {
  if (isPdfAddress(url)) {
    const { textContent, notice } = await readLinkedPdf(platform, url);
    const title = new URL(url).pathname.split("/").at(-1) ?? url;
    return { url, title, text: storableText(textContent), notice };
  }
  const source = await fetchPage(platform, url);
  const parsed = await parsePage(platform, { ...source, readsSigns: true });
  if ("refusal" in parsed) throw cannotCapture(parsed.refusal);
  const { page, signs } = parsed;
  if (page.isFallback) throw notShown();
  const [title, text] = [storableText(page.title).slice(0, 300), storableText(pageText(page))];
  return {
    url: pageAddress(source.url),
    title,
    text,
    notice: page.notice,
    signs,
    profile: page.profile,
  };
}

/** Notes why something could not be read, and goes on without it. */
export const orNotice =
  (notices: string[], what: string) =>
  (error: unknown): undefined => {
    if (!(error instanceof AppError)) throw error;
    notices.push(`${what} was not read. ${error.message}`);
  };

async function followLeads(
  platform: Platform,
  first: SitePage,
  rules: Rules,
  notices: string[],
  goOn: GoOn,
) {
  const pages = [first];
  const known = new Set([pageKey(first.url)]);
  const taken: Lead[] = [];
  let waiting: Lead[] = [];
  function addLeads({ signs }: SitePage) {
    for (const lead of leadsAmong(signs?.links ?? [], rules).toSorted((a, b) => a.rank - b.rank))
      if (!known.has(pageKey(lead.url)) && known.add(pageKey(lead.url))) waiting.push(lead);
  }
  async function visit({ url }: Lead) {
    const isOnSite = new URL(url).host === rules.folder.host;
    if (isOnSite && !rules.isAllowed(new URL(url))) throw cannotCapture(FORBIDDEN);
    await sleep(rules.delayMs);
    const page = await readAddress(platform, url);
    if (isPdfAddress(url) || rules.isInside(new URL(page.url))) return page;
    throw cannotCapture(`It leads to ${page.url}.`);
  }

  addLeads(first);
  const deadline = performance.now() + PATIENCE_MS - rules.delayMs;
  while (taken.length < MOST_VISITS && performance.now() < deadline) {
    goOn(pages.length);
    const lead = nextLead(waiting, taken);
    if (!lead) break;
    taken.push(lead);
    waiting = waiting.filter((each) => each !== lead);
    const page = await visit(lead).catch(orNotice(notices, lead.url));
    if (!page || pages.some(({ url, text }) => url === page.url || text === page.text)) continue;
    pages.push(page);
    addLeads(page);
  }
  const unread = waiting.filter(matters).length;
  if (unread > 0)
    notices.push(
      `${unread} more of the site's pages went unread. Import the whole site under Brain, then review the brain.`,
    );
  return pages;
}

/** Fails only if the address itself cannot be read. The first page is that one. */
export async function readSite(platform: Platform, address: string, goOn: GoOn) {
  const first = await readAddress(platform, pageAddress(address));
  const notices: string[] = [];
  // A profile's links lead to its network's prices and policies.
  const isOwnSite = first.signs && !first.profile && !isNetwork(first.url);
  const robots =
    isOwnSite &&
    (await fetchRobots(platform, new URL(first.url)).catch(
      orNotice(notices, "The rest of the site"),
    ));
  // The folder that the page is in, since a host may hold many people's sites.
  const root = new URL(".", first.url.replace(/(?<!:\/)\/$/, "")).href;
  const pages = robots
    ? await followLeads(
        platform,
        first,
        rulesOf({ root, robotsTxt: robots.robotsTxt }),
        notices,
        goOn,
      )
    : [first];
  for (const { title, notice } of pages) if (notice) notices.push(`${title}: ${notice}`);
  return { first, pages, notices, isOwnSite: !!isOwnSite };
}
