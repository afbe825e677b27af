// From a web address to an agent that has read its site, with a review waiting.
import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { createAgent } from "@/server/features/agents/create-agent";
import { requireAgent } from "@/server/features/agents/find-agent";
import { settingsFrom } from "@/server/features/agents/settings-from-profile";
import { documents } from "@/server/features/brain/tables";
import { readLook } from "@/server/features/sources/business/read-look";
import { orNotice, readSite, type SitePage } from "@/server/features/sources/business/read-site";
import type { PageText } from "@/server/features/sources/business/read-texts";
import { findBoilerplate, withoutBoilerplate } from "@/server/features/sources/site/boilerplate";
import { hasOwnCopy } from "@/server/features/sources/site/save-pages";
import { pageKey } from "@/server/features/sources/site/scope";
import { findSynced, storeSynced } from "@/server/features/sources/store-synced";
import { languageOfPage } from "@/server/features/language/languages";
import type { Member } from "@/server/platform/actor";
import { rooms } from "@/server/platform/live/live";
import type { Platform, Tx } from "@/server/platform/platform";
import { MAX_NAME_LENGTH } from "@/shared/agents/limits";
import type { reviewSiteContract } from "@/shared/contracts/review";
import { reviewTexts } from "./start-review";

/** It is kept in sync, which is how a changed price is found. */
async function savePage(
  tx: Tx,
  agentId: string,
  { url, title, text }: SitePage,
  boilerplate: string[],
) {
  const textContent = withoutBoilerplate(text, boilerplate);
  if (!textContent || (await hasOwnCopy(tx, agentId, url))) return undefined;
  // "/" and "/index.html" are one page.
  const synced = await findSynced(
    tx,
    and(eq(documents.agentId, agentId), eq(documents.kind, "page")),
  );
  const address = synced.find((each) => pageKey(each.address) === pageKey(url))?.address ?? url;
  const page = { address, documentTitle: title, textContent, boilerplate };
  return (await storeSynced(tx, { ...page, agentId, kind: "page" })).documentId;
}

export async function reviewSite(
  platform: Platform,
  actor: Member,
  { agentId, webUrl, name, timezone }: z.output<typeof reviewSiteContract.input>,
  stop: AbortSignal,
) {
  const existing = agentId ? await requireAgent(platform.db, actor, agentId) : undefined;
  // The site is read first, so that a wrong address can be mended before anything exists.
  function goOn(pages: number, isSaving = false) {
    stop.throwIfAborted();
    const caller = rooms.member(actor.teamId, actor.accountId);
    platform.live.tell(caller, "siteBeingRead", { webUrl, pages, isSaving });
  }
  const site = await readSite(platform, webUrl, goOn);
  const look = await readLook(platform, site);
  goOn(site.pages.length, true);
  const { first, notices } = site;
  const url = new URL(first.url);
  const settings = {
    ...(first.profile && settingsFrom(first.profile, url)),
    name: name ?? (look.name?.value ?? (first.title || url.hostname)).slice(0, MAX_NAME_LENGTH),
    timezone,
    language: languageOfPage(first.text),
  };
  const agent = existing ?? (await platform.transact((tx) => createAgent(tx, actor, settings)));

  const boilerplate = findBoilerplate(site.pages.map(({ text }) => text));
  const pages: PageText[] = [];
  for (const [at, page] of site.pages.entries()) {
    const documentId = await platform
      .transact((tx) => savePage(tx, agent.id, page, boilerplate[at] ?? []))
      .catch(orNotice(notices, page.url));
    pages.push({ title: page.title, url: page.url, text: page.text, documentId });
  }
  const material = { look, notices, dollar: first.signs?.dollar };
  // The agent exists by now, so failing the call would have its owner make a second.
  await reviewTexts(platform, agent, { ...material, pages }).catch((error: unknown) => {
    orNotice(notices, "The site's text")(error);
    return reviewTexts(platform, agent, { ...material, pages: [] });
  });
  return { agentId: agent.id };
}
