import type { Platform } from "@/server/platform/platform";
import { AppError } from "@/shared/contracts/errors";
import { pageText } from "@/shared/extractors/page-text";
import { parsePage } from "../extract-page";
import { fetchPage } from "../fetch-page";
import type { Rules } from "./scope";

const LONGEST_PAGE = 200_000;
export const FORBIDDEN = "The site's robots.txt asks us not to read it.";

type Visit = { links: string[] } & (
  { title: string; text: string; landedAt: string } | { reason: string }
);

/** Reads one page of a site, or says why not. */
export async function visit(platform: Platform, rules: Rules, url: string): Promise<Visit> {
  if (!rules.isAllowed(new URL(url))) return { reason: FORBIDDEN, links: [] };
  try {
    const source = await fetchPage(platform, url);
    const landing = new URL(source.url);
    if (!rules.isInside(landing)) return { reason: `It leads to ${landing.href}.`, links: [] };
    if (!rules.isAllowed(landing)) return { reason: FORBIDDEN, links: [] };

    const parsed = await parsePage(platform, source);
    const links = rules.pagesAmong(parsed.links);
    if ("refusal" in parsed) return { reason: parsed.refusal, links };
    const text = pageText(parsed.page);
    if (text.length > LONGEST_PAGE) return { reason: "It is very long. Add it by itself.", links };
    return { title: parsed.page.title, text, landedAt: source.url, links };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { reason: error.message, links: [] };
  }
}
