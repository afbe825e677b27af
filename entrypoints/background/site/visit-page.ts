import { browser } from "wxt/browser";
import { captureTab } from "@/components/extension/capture-tab";
import type { SitePage, SiteTab } from "@/components/extension/storage";
import { pageAddress } from "@/shared/brain/source-address";
import { type PageLink, sortLinks } from "@/shared/extension/site-links";

const PATIENCE_MS = 20_000;
const LOOK_EVERY_MS = 300;
/** How many looks must find the same text. A page that seems to be waiting for more gets longer. */
const STILL_LOOKS = { drawn: 3, waiting: 15 };
const LEADS_ELSEWHERE = "It leads to another address, which wasn't followed.";

type Visit = { links: PageLink[] } & ({ page: SitePage } | { reason: string });

/**
 * A tab would follow a redirect anywhere, even to a sign-out, and a script is not told where one
 * leads. So the address is tried first, and then the spellings that sites redirect it to.
 */
async function findDirectAddress(
  address: string,
  signal: AbortSignal,
): Promise<{ url: string } | { reason: string }> {
  const { origin, pathname, search, hash } = new URL(address);
  const bare = pathname.replace(/\/index\.\w+$|\.html?$|\/$/, "");
  for (const path of new Set([pathname, `${bare}/`, bare || "/"])) {
    const url = origin + path + search;
    const reply = await fetch(url, { credentials: "include", redirect: "manual", signal });
    await reply.body?.cancel();
    if (reply.type === "opaqueredirect" || (!reply.ok && path !== pathname)) continue;
    if (!reply.ok) return { reason: `The site answered with status ${reply.status}.` };
    const isDownload = reply.headers.get("Content-Disposition")?.includes("attachment");
    if (isDownload || !reply.headers.get("Content-Type")?.includes("html"))
      return { reason: "It is not a web page." };
    return { url: url + hash };
  }
  return { reason: LEADS_ELSEWHERE };
}

/** Runs in the page, so it can use nothing from outside itself. */
function describePage() {
  const ACTS =
    "[download], [data-method], [data-turbo-method], [data-confirm], [data-turbo-confirm], [data-remote], [hx-post], [hx-put], [hx-patch], [hx-delete], [onclick*=confirm], [onclick*=submit]";
  const elementsIn = (root: Document | ShadowRoot): Element[] =>
    [...root.querySelectorAll("*")].flatMap((element) =>
      element.shadowRoot ? [element, ...elementsIn(element.shadowRoot)] : [element],
    );
  const links = elementsIn(document)
    .filter((element) => element instanceof HTMLAnchorElement)
    .filter((link) => !/^#(?![/!].)/.test(link.getAttribute("href") ?? "#"))
    .map((link) => ({
      href: link.href,
      label: (
        link.textContent.trim() ||
        link.ariaLabel ||
        link.title ||
        link.querySelector("img")?.alt ||
        ""
      ).slice(0, 200),
      isAction: link.matches(ACTS),
    }));
  return { links, isBusy: !!document.querySelector("[aria-busy=true]") };
}

async function readWhenDrawn(tabId: number, address: string, signal: AbortSignal): Promise<Visit> {
  let latest: Visit = { links: [], reason: "It took too long to load." };
  let stillLooks = 0;
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    const tab = await browser.tabs.get(tabId);
    if (tab.status !== "complete" || tab.url === "about:blank") continue;
    // A script may have moved on from the page that was asked for.
    const [url] = sortLinks(address, [{ href: tab.url ?? "" }]).pages;
    if (!url) return { links: [], reason: LEADS_ELSEWHERE };

    const capture = await captureTab(tab, "page");
    const [frame] = await browser.scripting
      .executeScript({ target: { tabId }, func: describePage })
      .catch(() => []);
    const { links = [], isBusy = true } = frame?.result ?? {};
    const seen: Visit =
      "problem" in capture
        ? { links, reason: capture.problem }
        : { links, page: { url: pageAddress(url), ...capture.draft } };
    stillLooks = JSON.stringify(seen) === JSON.stringify(latest) ? stillLooks + 1 : 0;
    latest = seen;

    const text = "page" in seen ? seen.page.textContent : "";
    const isWaiting = isBusy || text.length < 40 || /^\W*loading\b.{0,30}$/im.test(text);
    if (stillLooks >= STILL_LOOKS[isWaiting ? "waiting" : "drawn"]) break;
  }
  return latest;
}

interface Options {
  stop: AbortSignal;
  /** So that a worker that is stopped meanwhile can close the tab when it revives. */
  noteTab: (tab: SiteTab) => Promise<unknown>;
}

/** Opens one page in a tab behind the owner's, where its scripts run and they are signed in. */
export async function visitPage(address: string, { stop, noteTab }: Options): Promise<Visit> {
  const signal = AbortSignal.any([stop, AbortSignal.timeout(PATIENCE_MS)]);
  const direct = await findDirectAddress(address, signal).catch(() => ({
    reason: "The site didn't answer.",
  }));
  if (!("url" in direct)) return { links: [], reason: direct.reason };

  const { url } = direct;
  const newestBefore = Math.max(...(await browser.tabs.query({})).map((tab) => tab.id ?? 0));
  await noteTab({ url, newestBefore });
  const { id } = await browser.tabs.create({ url, active: false });
  try {
    await noteTab({ id, url, newestBefore });
    return await readWhenDrawn(id ?? -1, address, signal);
  } catch {
    return { links: [], reason: "Its tab was closed before it was read." };
  } finally {
    await closeTab(id);
  }
}

/** A worker may have stopped after it opened the tab, and before it could note which one that was. */
export async function closeLeftTab({ id, url, newestBefore }: SiteTab) {
  if (id !== undefined) return closeTab(id);
  const left = (await browser.tabs.query({ active: false })).find(
    (tab) => (tab.id ?? 0) > newestBefore && [tab.url, tab.pendingUrl].includes(url),
  );
  return closeTab(left?.id);
}

async function closeTab(tabId?: number) {
  // The owner may have closed it already.
  if (tabId !== undefined) await browser.tabs.remove(tabId).catch(() => undefined);
}
