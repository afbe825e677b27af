import { JSDOM, VirtualConsole } from "jsdom";
import { AppError } from "@/shared/contracts/errors";
import type { CapturedPage, FoundBusiness } from "@/shared/contracts/sources/capture";
import { nestedTooDeeply } from "@/shared/extractors/cannot-capture";
import { capturePage } from "@/shared/extractors/capture-page";
import { readBusiness, readSiteSigns, type SiteSigns } from "./business/read-business";

export interface PageSource {
  url: string;
  html: string;
  readsBusiness?: boolean;
  readsSigns?: boolean;
}

/** A refusal is returned, because an error loses its class on the way out of a thread. */
export type ParsedPage = { links: string[]; signs?: SiteSigns } & (
  { page: CapturedPage & { business?: FoundBusiness } } | { refusal: string }
);

export default function parsePage({
  url,
  html,
  readsBusiness,
  readsSigns,
}: PageSource): ParsedPage {
  let links: string[] = [];
  try {
    // jsdom runs no script and loads nothing unless it is told to. Its console is silenced.
    const { window } = new JSDOM(html, { url, virtualConsole: new VirtualConsole() });
    links = Array.from(
      window.document.querySelectorAll<HTMLAnchorElement>("a[href]"),
      ({ href }) => href,
    );
    const page = capturePage(window.document, new URL(url));
    // A profile's page has its network's details around it.
    const isOwnSite = readsBusiness && !page.profile && !page.isFallback;
    return {
      links,
      signs: readsSigns ? readSiteSigns(window.document, new URL(url)) : undefined,
      page: isOwnSite ? { ...page, business: readBusiness(window.document, new URL(url)) } : page,
    };
  } catch (error) {
    if (error instanceof AppError) return { links, refusal: error.message };
    if (error instanceof RangeError) return { links, refusal: nestedTooDeeply().message };
    throw error;
  }
}
