import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { storableText } from "@/server/platform/calls/storable";
import { MEGABYTE } from "@/server/platform/config/config";
import { outbound } from "@/server/platform/outbound/outbound";
import type { Platform } from "@/server/platform/platform";
import { pageAddress } from "@/shared/brain/source-address";
import { AppError, invalidInput } from "@/shared/contracts/errors";
import { sourceSettings } from "../settings";
import { depthOf, type Rules, rulesOf } from "./scope";

const MOST_SITEMAPS = 20;
const SITEMAP_MB = 10;
/** Addresses that one crawl remembers. */
export const MOST_ADDRESSES = 5000;

export function assertPageLimit({ config }: Pick<Platform, "config">, maxPages: number) {
  const limit = config.of(sourceSettings).LIMIT_CRAWL_PAGES;
  if (maxPages > limit) throw invalidInput(`One import can read up to ${limit} pages.`);
}

/** RFC 9309: a missing file allows everything, and a failing one nothing. */
export async function fetchRobots({ service }: Platform, site: URL) {
  const reply = await service(outbound).request(new URL("/robots.txt", site).href, { maxMb: 1 });
  if (reply.status >= 500) {
    throw new AppError(
      502,
      "unreachable",
      `${site.host} answered with status ${reply.status} for its robots.txt. Try later.`,
    );
  }
  // A site that has moved redirects this file too.
  const origin = reply.url.pathname === "/robots.txt" ? reply.url.origin : site.origin;
  return { origin, robotsTxt: reply.ok ? storableText(reply.text()) : "" };
}

/** A sitemap is only a help: when it cannot be read, links still lead to the pages. */
async function fetchSitemap({ service }: Platform, address: string) {
  try {
    const reply = await service(outbound).request(address, { maxMb: SITEMAP_MB });
    if (!reply.ok) return "";
    if (reply.bytes[0] !== 0x1f) return reply.text();
    return (
      await promisify(gunzip)(reply.bytes, { maxOutputLength: SITEMAP_MB * MEGABYTE })
    ).toString();
  } catch {
    return "";
  }
}

const locationsIn = (xml: string) =>
  Array.from(
    xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<\s]+?)(?:\]\]>)?\s*<\/loc>/g),
    ([, url = ""]) => url.replaceAll("&amp;", "&"),
  );

async function pagesInSitemaps(platform: Platform, rules: Rules) {
  const usual = ["sitemap.xml", "/sitemap.xml"].map((path) => new URL(path, rules.folder).href);
  const sitemaps = new Set([...usual, ...rules.sitemaps].slice(0, MOST_SITEMAPS));
  let pages: string[] = [];
  // A set's loop also visits what is added during it, and nothing twice.
  for (const sitemap of sitemaps) {
    const xml = await fetchSitemap(platform, sitemap);
    const found = locationsIn(xml).slice(0, MOST_ADDRESSES);
    if (!xml.includes("<sitemapindex")) pages = pages.concat(rules.pagesAmong(found));
    else for (const inner of found) if (sitemaps.size < MOST_SITEMAPS) sitemaps.add(inner);
    if (pages.length >= MOST_ADDRESSES) break;
  }
  return pages;
}

/** Reads a site's robots.txt and sitemaps, and gives the addresses to start from. */
export async function surveySite(platform: Platform, address: string) {
  const start = new URL(pageAddress(address));
  const { origin, robotsTxt } = await fetchRobots(platform, start);
  const scope = { root: `${origin}${start.pathname}${start.search}`, robotsTxt };
  const listed = await pagesInSitemaps(platform, rulesOf(scope));
  const pages = listed.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_ADDRESSES - 1);
  return { scope, addresses: [scope.root, ...pages] };
}
