import { and, eq, isNotNull, type SQL } from "drizzle-orm";
import { changeBrain } from "@/server/features/brain/change-brain";
import { rewriteDocument, storeDocument } from "@/server/features/brain/save-document";
import { documents } from "@/server/features/brain/tables";
import type { Db } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { syncs } from "../tables";

interface SyncedSource {
  agentId: string;
  kind: "page" | "sheet";
  address: string;
  documentTitle: string;
  textContent: string;
  boilerplate?: string[];
}

/** Documents that are kept in sync, without their text. */
export const findSynced = (db: Db, which: SQL | undefined) =>
  db
    .select({
      documentId: documents.id,
      agentId: documents.agentId,
      kind: documents.kind,
      title: documents.title,
      size: documents.size,
      syncedAt: documents.syncedAt,
      address: syncs.address,
      boilerplate: syncs.boilerplate,
    })
    .from(syncs)
    .innerJoin(documents, eq(documents.id, syncs.documentId))
    .where(and(isNotNull(documents.syncedAt), which));

/** Saves what was just read from an address, in place of what was read from it before. */
export function storeSynced(tx: Tx, { kind, address, boilerplate = [], ...source }: SyncedSource) {
  const content = {
    ...source,
    documentTitle: source.documentTitle.slice(0, 300),
    syncedAt: tx.now,
  };
  return changeBrain(tx, source.agentId, async () => {
    const [earlier] = await findSynced(
      tx,
      and(
        eq(documents.agentId, source.agentId),
        eq(documents.kind, kind),
        eq(syncs.address, address),
      ),
    );
    const document = earlier
      ? await rewriteDocument(tx, { ...content, documentId: earlier.documentId })
      : await storeDocument(tx, kind, {
          ...content,
          sourceUrl: kind === "page" ? address : undefined,
        });

    const sync = { address, boilerplate, triedAt: tx.now, lastChange: null };
    await tx
      .insert(syncs)
      .values({ ...sync, documentId: document.documentId })
      .onConflictDoUpdate({ target: syncs.documentId, set: sync });
    return document;
  });
}
