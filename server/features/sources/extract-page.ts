import { MEGABYTE } from "@/server/platform/config/config";
import type { Platform } from "@/server/platform/platform";
import { defineWorker, WorkerLimitError } from "@/server/platform/worker-pool";
import { tooLarge } from "@/shared/contracts/errors";
import { cannotCapture } from "@/shared/extractors/cannot-capture";
import { fetchPage } from "./fetch-page";
import type { PageSource, ParsedPage } from "./parse-page.worker";

const LIMITS = { memoryMb: 768, timeoutMs: 30_000 };

const pageParser = defineWorker<PageSource, ParsedPage>({
  name: "parse-page",
  threads: 3,
  idleMs: 60_000,
  ...LIMITS,
});

function explainLimit(error: unknown): never {
  if (!(error instanceof WorkerLimitError)) throw error;
  const limit =
    error.limit === "time"
      ? `${LIMITS.timeoutMs / 1000} seconds`
      : `${LIMITS.memoryMb} MB of memory`;
  throw tooLarge(`This page needs more than ${limit} to read. Capture it with the extension.`);
}

export const parsePage = ({ service, party }: Platform, source: PageSource) =>
  service(pageParser).run(source, party).catch(explainLimit);

interface Address {
  url: string;
  html?: string;
}

async function extractWithLinks(platform: Platform, { url, html }: Address, readsBusiness = false) {
  const limitMb = platform.config.LIMIT_DOCUMENT_MB;
  if (html && Buffer.byteLength(html) > limitMb * MEGABYTE) {
    throw tooLarge(`This page's HTML is over the limit of ${limitMb} MB.`);
  }
  const source = html === undefined ? await fetchPage(platform, url) : { url, html };
  const parsed = await parsePage(platform, { ...source, readsBusiness });
  if ("refusal" in parsed) throw cannotCapture(parsed.refusal);
  return parsed;
}

/** Reads a page as the extension would. It is fetched only when `html` is not given. */
export const extractPage = async (platform: Platform, address: Address) =>
  (await extractWithLinks(platform, address, true)).page;

export const notShown = () =>
  cannotCapture(
    "The site did not show us that page. Open it in your browser and capture it with the extension.",
  );

/** For text that nobody previews. What a site shows in place of a profile or a post is refused. */
export async function readPublicPage(platform: Platform, url: string, html?: string) {
  const { page, links } = await extractWithLinks(platform, { url, html });
  if (!page.isFallback) return { ...page, linkedAddresses: links };
  throw notShown();
}
