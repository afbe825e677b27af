// Reads a site and saves the chosen pages, a page a step. Only the worker writes its state, and
// stores it after each step, so it outlasts the popup and the worker itself.
import { clientFor } from "@/components/extension/connection";
import { mayReadSite } from "@/components/extension/site-access";
import { connectionItem, type SiteRead, siteReadItem } from "@/components/extension/storage";
import { isAboutEdits } from "@/shared/brain/edits";
import { ApiError } from "@/shared/client/client";
import { addDocumentContract } from "@/shared/contracts/brain";
import { messageOf } from "@/shared/contracts/errors";
import type { SiteRequest } from "@/shared/contracts/extension-messages";
import { DEFAULT_SITE_PAGES } from "@/shared/contracts/sources/pages";
import { pageIdentity, type PageLink, sortLinks } from "@/shared/extension/site-links";
import { closeLeftTab, visitPage } from "./visit-page";

/** A permission that comes later than this was given for something else. */
const ASKING_MS = 120_000;
/** These keep a reading within the browser's 10 MB of session storage, and end a site of dead links. */
const MOST_CHARACTERS = 2_000_000;
const MOST_ADDRESSES = 1000;
const MOST_VISITS = 3 * DEFAULT_SITE_PAGES;

let stopper = new AbortController();

const exclusively = <Result>(name: string, work: () => Promise<Result>) =>
  navigator.locks.request(name, work);

/** Does nothing if the owner has meanwhile stopped or replaced what `from` was doing. */
const change = (from: SiteRead, changes: (read: SiteRead) => Partial<SiteRead>) =>
  exclusively("siteReadState", async () => {
    const read = await siteReadItem.getValue();
    if (read?.askedAt !== from.askedAt || read.status !== from.status) return;
    await siteReadItem.setValue({ ...read, ...changes(read) });
  });

function withLinks(read: SiteRead, links: PageLink[]) {
  const found = sortLinks(read.address, links);
  const seen = new Set(read.seen);
  const isNew = (url: string) =>
    seen.size < MOST_ADDRESSES && !seen.has(pageIdentity(url)) && !!seen.add(pageIdentity(url));
  // One page may link harmlessly to what another shows to be an action.
  const doubted = new Set(found.skipped.map(({ url }) => pageIdentity(url)));
  const queued = new Set(read.waiting.map(pageIdentity));
  const skipped = found.skipped.filter(({ url }) => isNew(url) || queued.has(pageIdentity(url)));
  const waiting = read.waiting.filter((url) => !doubted.has(pageIdentity(url)));
  return {
    waiting: [...waiting, ...found.pages.filter(isNew)],
    skipped: [...read.skipped, ...skipped],
    seen: [...seen],
  };
}

async function readNextPage(read: SiteRead) {
  const [url] = read.waiting;
  if (!url || read.pages.length >= DEFAULT_SITE_PAGES || read.visits >= MOST_VISITS)
    return change(read, () => ({ status: "review" }));
  if (!(await mayReadSite(read.address)))
    return change(read, () => ({
      status: "review",
      problem: "The site's permission was withdrawn.",
    }));

  if (read.tab) await closeLeftTab(read.tab);
  stopper = new AbortController();
  const visit = await visitPage(url, {
    stop: stopper.signal,
    noteTab: (tab) => change(read, () => ({ tab })),
  });
  return change(read, ({ pages, skipped, waiting, visits }) => {
    const next = { ...read, waiting: waiting.slice(1), visits: visits + 1, tab: undefined };
    const size = pages.reduce((sum, { textContent }) => sum + textContent.length, 0);
    if ("reason" in visit) next.skipped = [...skipped, { url, reason: visit.reason }];
    else if (size + visit.page.textContent.length > MOST_CHARACTERS)
      next.skipped = [...skipped, { url, reason: "It is too long. Capture it by itself." }];
    else if (
      !pages.some(
        (page) => page.url === visit.page.url || page.textContent === visit.page.textContent,
      )
    )
      next.pages = [...pages, visit.page];
    return { ...next, ...withLinks(next, visit.links) };
  });
}

/** A refusal of this page alone. Any other, such as a plan's limit, would meet the rest too. */
const isAboutPage = (error: unknown) =>
  error instanceof ApiError &&
  error.code !== "plan_limit" &&
  [400, 403, 409, 413].includes(error.status);

async function saveNextPage(read: SiteRead) {
  const [page, ...pages] = read.pages;
  const connection = await connectionItem.getValue();
  if (!page || !connection) return change(read, () => ({ status: "done" }));
  const { url, ...draft } = page;
  try {
    const document = { ...draft, agentId: read.agentId, sourceUrl: url };
    await clientFor(connection).call(addDocumentContract, document);
    // Counted even if the owner stopped the saving while this page was on its way.
    for (const status of ["saving", "review"] as const)
      await change({ ...read, status }, (now) => {
        const left = now.pages.filter((each) => each.url !== url);
        return { pages: left, saved: now.saved + now.pages.length - left.length };
      });
  } catch (error) {
    const reason = isAboutEdits(error) ? "Your edited copy is kept." : messageOf(error);
    await change(read, ({ skipped }) =>
      isAboutPage(error)
        ? { pages, skipped: [...skipped, { url, reason }] }
        : { status: "review", problem: reason },
    );
  }
}

async function step(read: SiteRead) {
  if (read.status === "reading") await readNextPage(read);
  else if (read.status === "saving") await saveNextPage(read);
  else if (read.status !== "asking") return false;
  else if (Date.now() - read.askedAt > ASKING_MS) await siteReadItem.removeValue();
  else if (await mayReadSite(read.address)) await change(read, () => ({ status: "reading" }));
  else return false;
  return true;
}

/** Goes on from wherever the reading stands. Safe to call at any time. */
export const continueSiteRead = () =>
  void exclusively("siteReadSteps", async () => {
    for (let read; (read = await siteReadItem.getValue());) {
      const from = read;
      const goesOn = await step(from).catch(async (error: unknown) => {
        await change(from, () => ({ status: "review", problem: messageOf(error) }));
        return false;
      });
      if (!goesOn) return;
    }
  });

function begin({ address, agentId, agentName }: Extract<SiteRequest, { type: "readSite" }>) {
  const read: SiteRead = {
    address,
    agentId,
    agentName,
    status: "asking",
    askedAt: Date.now(),
    waiting: [],
    seen: [],
    visits: 0,
    pages: [],
    skipped: [],
    saved: 0,
  };
  const links = [address, new URL("/", address).href].map((href) => ({ href }));
  return siteReadItem.setValue({ ...read, ...withLinks(read, links) });
}

export async function handleSiteRequest(request: SiteRequest) {
  const read = await siteReadItem.getValue();
  if (request.type === "readSite") await exclusively("siteReadState", () => begin(request));
  else if (request.type === "forgetSite")
    await exclusively("siteReadState", () => siteReadItem.removeValue());
  else if (read && request.type === "stopSite") await change(read, () => ({ status: "review" }));
  else if (read && request.type === "saveSite") {
    await change(read, ({ pages }) => ({
      status: "saving",
      problem: undefined,
      pages: pages.filter(({ url }) => request.urls.includes(url)),
    }));
  }
  stopper.abort();
  continueSiteRead();
}
