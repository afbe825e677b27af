import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import { findAgent } from "@/server/features/agents/find-agent";
import { documents } from "@/server/features/brain/tables";
import type { Db } from "@/server/platform/database/database";
import { rooms } from "@/server/platform/live/live";
import type { Platform, Tx } from "@/server/platform/platform";
import { siteImports, sitePages, syncs } from "../tables";

export type ImportRow = typeof siteImports.$inferSelect;
export type PageRow = typeof sitePages.$inferSelect;

const isRunning = eq(siteImports.status, "running");

export const isIn = (importId: string, ...states: PageRow["state"][]) =>
  and(eq(sitePages.importId, importId), inArray(sitePages.state, states));

export const countPages = (db: Db, ...which: Parameters<typeof isIn>) =>
  db.$count(sitePages, isIn(...which));

/** The pages that the import has saved and that are still in sync, shallowest first. */
export const findSyncedPages = (db: Db, { id, agentId }: ImportRow) =>
  db
    .select({ url: sitePages.url, boilerplate: syncs.boilerplate })
    .from(sitePages)
    .innerJoin(
      documents,
      and(eq(documents.agentId, agentId), eq(documents.sourceUrl, sitePages.url)),
    )
    .innerJoin(syncs, eq(syncs.documentId, documents.id))
    .where(and(isIn(id, "saved"), isNotNull(documents.syncedAt)))
    .orderBy(sitePages.depth, sitePages.key);

export const updatePage = (tx: Tx, { importId, key }: PageRow, changes: Partial<PageRow>) =>
  tx
    .update(sitePages)
    .set(changes)
    .where(and(eq(sitePages.importId, importId), eq(sitePages.key, key)));

export const findRunning = (db: Db, importId: string) =>
  db
    .select()
    .from(siteImports)
    .where(and(eq(siteImports.id, importId), isRunning));

export async function tellProgress(tx: Tx, agentId: string) {
  const agent = await findAgent(tx, agentId);
  if (agent) tx.tell(rooms.team(agent.teamId), "siteImportUpdated", { agentId });
}

/** Writes only if the import has not been cancelled, and keeps it so meanwhile. */
export const ifRunning = (
  platform: Platform,
  { id, agentId }: ImportRow,
  write: (tx: Tx) => Promise<unknown>,
) =>
  platform.transact(async (tx) => {
    if ((await findRunning(tx, id).for("update")).length === 0) return;
    await write(tx);
    await tellProgress(tx, agentId);
  });

export async function endImport(tx: Tx, which: SQL, status: ImportRow["status"], failure?: string) {
  const [ended] = await tx
    .update(siteImports)
    .set({ status, failure })
    .where(and(which, isRunning))
    .returning();
  if (!ended) return;
  await tx
    .update(sitePages)
    .set({ text: "" })
    .where(isIn(ended.id, "read", "saved"));
  await tellProgress(tx, ended.agentId);
}
