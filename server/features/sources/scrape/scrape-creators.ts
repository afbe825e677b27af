import type { Member } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { assertWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { notFound } from "@/shared/errors";
import { at, textAt } from "@/shared/extractors/json";
import { askProvider, notSetUp, providerFailure } from "../ask-provider";
import { sourceSettings } from "../settings";

export type Scraper = Platform & { actor: Member };

const CAUSES: Record<number, string | undefined> = {
  401: "ScrapeCreators refused the key in SCRAPECREATORS_API_KEY.",
  402: "The ScrapeCreators account is out of credits.",
};

export const hasScrapeCreators = ({ config }: Platform) =>
  Boolean(config.of(sourceSettings).SCRAPECREATORS_API_KEY);

/** Each request spends the operator's credits, so a team's are counted. */
export async function askScrapeCreators(
  { config, db, now, actor }: Scraper,
  path: string,
  query: Record<string, string>,
) {
  const {
    SCRAPECREATORS_API_KEY: key,
    SCRAPECREATORS_URL: base,
    LIMIT_SCRAPES_PER_DAY: limit,
  } = config.of(sourceSettings);
  if (!key) {
    throw notSetUp(
      "This site shows that only to a browser. Open the page and capture it with the extension, or have the operator set SCRAPECREATORS_API_KEY.",
    );
  }
  await assertWithinRate(db, now(), { of: "scrapes", by: actor.teamId, limit, period: "a day" });

  const url = `${base}${path}?${new URLSearchParams(query).toString()}`;
  const { ok, status, body } = await askProvider("ScrapeCreators", url, {
    headers: { "x-api-key": key },
  });
  if (ok && body !== undefined && at(body, "success") !== false) return body;
  if (status === 404) throw notFound("page");
  throw providerFailure(
    CAUSES[status] ??
      `ScrapeCreators failed with status ${status}. ${textAt(body, "message")}`.trim(),
  );
}
