import { browser } from "wxt/browser";
import { pageAddress, selectionAddress } from "@/shared/brain/source-address";
import type { CapturedPage } from "@/shared/contracts/sources/capture";
import type { Offers } from "@/shared/extractors/offers";
import { pageText } from "@/shared/extractors/page-text";
import type { Capture } from "./storage";

type Mode = "page" | "selection";

declare global {
  /** Set by the capture script, in the extension's own world, which the page cannot see. */
  var frontdeskCapture:
    | ((mode: Mode) => { page: CapturedPage; url: string; offers?: Offers } | { problem: string })
    | undefined;
}

const NOT_A_WEB_PAGE =
  "The browser's own pages and local files can't be captured. Open a web page, then try again.";
const PROTECTED_PAGE =
  "The browser doesn't let extensions read this page. If it is a PDF, download it and drop the file on the Brain.";
const UNREADY_PAGE =
  "This page is still loading, or is waiting for you to answer it. Try again when it is ready.";

/** The browser holds our script back for as long as the page is loading or shows a dialog. */
const PATIENCE_MS = 15_000;

const giveUp = () =>
  new Promise<{ problem: string }>((resolve) =>
    setTimeout(() => resolve({ problem: UNREADY_PAGE }), PATIENCE_MS),
  );

async function runInTab(tabId: number, mode: Mode) {
  await browser.scripting.executeScript({ target: { tabId }, files: ["/capture.js"] });
  const [frame] = await browser.scripting.executeScript({
    target: { tabId },
    func: (what: Mode) => globalThis.frontdeskCapture?.(what),
    args: [mode],
  });
  return frame?.result;
}

export const isWebPage = (url?: string): url is string => /^https?:/.test(url ?? "");

/** Empty where we may not read the page. */
export async function selectedWords(tabId?: number) {
  if (tabId === undefined) return "";
  const [frame] = await browser.scripting
    .executeScript({ target: { tabId }, func: () => String(getSelection() ?? "") })
    .catch(() => []);
  return frame?.result?.trim() ?? "";
}

/** Works on an allowed site, or a tab for which the owner has just clicked our button or menu item. */
export async function captureTab(tab: { id?: number; url?: string }, mode: Mode): Promise<Capture> {
  if (tab.id === undefined || !isWebPage(tab.url)) return { problem: NOT_A_WEB_PAGE };
  const result = await Promise.race([runInTab(tab.id, mode), giveUp()]).catch(() => undefined);
  if (!result) return { problem: PROTECTED_PAGE };
  if ("problem" in result) return result;

  const { page, url, offers } = result;
  const isSelection = mode === "selection";
  return {
    isSelection,
    offers,
    notice: page.notice,
    profile: page.profile,
    sourceUrl: isSelection ? selectionAddress(url, page.textContent) : pageAddress(url),
    draft: { documentTitle: page.title.slice(0, 300), textContent: pageText(page) },
  };
}
