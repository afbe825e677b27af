import type { Config } from "@/server/platform/config/config";
import type { PageContent } from "@/server/platform/http/pages";
import { siteSettings } from "./settings";

/** Lets the pages on which an owner sets up ask the operator's location service. An agent's never do. */
export function allowIpLookup(config: Config, page: PageContent): PageContent {
  const ipLookupUrl = config.of(siteSettings).IP_LOOKUP_URL;
  if (!ipLookupUrl) return page;
  return {
    ...page,
    data: { ...page.data, ipLookupUrl },
    policy: [...(page.policy ?? []), `connect-src 'self' ${new URL(ipLookupUrl).origin}`],
  };
}
