import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, inArray, isNull } from "drizzle-orm";
import { documents } from "@/server/features/brain/tables";
import type { Platform, Tx } from "@/server/platform/platform";
import { cannotCapture } from "@/shared/extractors/cannot-capture";
import { storeSynced } from "../store-synced";
import { siteImports, sitePages } from "../tables";
import { findBoilerplate, withoutBoilerplate } from "./boilerplate";
import {
  endImport,
  findSyncedPages,
  ifRunning,
  type ImportRow,
  isIn,
  type PageRow,
  updatePage,
} from "./progress";

/** How many times as long as a page took to save is left free after it. */
const REST_FACTOR = 3;

/** A new address may show a page that was saved earlier. The first such page kept its boilerplate. */
const isKnown = async (tx: Tx, agentId: string, { text }: PageRow, withoutRepeats: string) =>
  (await tx.$count(
    documents,
    and(eq(documents.agentId, agentId), inArray(documents.text, [text, withoutRepeats])),
  )) > 0;

/** The owner may have taken something private out of their own copy. */
export const hasOwnCopy = async (tx: Tx, agentId: string, url: string) =>
  (await tx.$count(
    documents,
    and(eq(documents.agentId, agentId), eq(documents.sourceUrl, url), isNull(documents.syncedAt)),
  )) > 0;

async function savePage(
  tx: Tx,
  agentId: string,
  page: PageRow,
  boilerplate: string[],
  isLatecomer: boolean,
) {
  const textContent = withoutBoilerplate(page.text, boilerplate);
  if (!textContent || (isLatecomer && (await isKnown(tx, agentId, page, textContent))))
    return updatePage(tx, page, { state: "repeated" });

  if (await hasOwnCopy(tx, agentId, page.url)) {
    return updatePage(tx, page, {
      state: "skipped",
      reason: "Your own capture or edit of it is kept.",
    });
  }
  await storeSynced(tx, {
    agentId,
    kind: "page",
    address: page.url,
    documentTitle: page.title,
    textContent,
    boilerplate,
  });
  return updatePage(tx, page, { state: "saved" });
}

/** Pages go into the brain last, since only all of them together show what is boilerplate. */
export async function savePages(platform: Platform, site: ImportRow) {
  const pagesIn = (...states: ("read" | "saved" | "skipped")[]) =>
    platform.db
      .select()
      .from(sitePages)
      .where(isIn(site.id, ...states))
      .orderBy(sitePages.depth, sitePages.key);
  const pages = await pagesIn("read", "saved");
  if (pages.length === 0) {
    const [first] = await pagesIn("skipped");
    throw cannotCapture(`No page could be read. ${first?.reason ?? ""}`);
  }

  // An import that a sync has resumed no longer has its earlier pages' text, only what they repeated.
  const isResumed = pages.some(({ state, text }) => state === "saved" && !text);
  const earlier = isResumed ? await findSyncedPages(platform.db, site) : [];
  const repeated = [...new Set(earlier.flatMap((page) => page.boilerplate))];
  const boilerplate = findBoilerplate(pages.map(({ text }) => text));
  for (const [index, page] of pages.entries()) {
    if (page.state === "saved") continue;
    const startedAt = performance.now();
    await ifRunning(platform, site, (tx) =>
      savePage(tx, site.agentId, page, [...repeated, ...(boilerplate[index] ?? [])], isResumed),
    );
    // Indexing is slower anyway, and a busy database is left more room for visitors.
    await sleep(REST_FACTOR * (performance.now() - startedAt));
  }
  await platform.transact((tx) => endImport(tx, eq(siteImports.id, site.id), "done"));
}
