import { and, eq, isNotNull } from "drizzle-orm";
import { changeBrain } from "@/server/features/brain/change-brain";
import { rewriteDocument } from "@/server/features/brain/save-document";
import { documents } from "@/server/features/brain/tables";
import { storableText } from "@/server/platform/http/storable";
import type { Platform, Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/errors";
import { cannotCapture } from "@/shared/extractors/cannot-capture";
import { pageText } from "@/shared/extractors/page-text";
import { readPublicPage } from "../extract-page";
import { readSheet } from "../sheets/read-sheet";
import { withoutBoilerplate } from "../site/boilerplate";
import { syncs } from "../tables";
import { describeChange } from "./changes";
import type { findSynced } from "./store-synced";

type Synced = Awaited<ReturnType<typeof findSynced>>[number];

/** A page that has shrunk to less than this share is more likely an error page than an edit. */
const LEAST_SHARE_KEPT = 0.2;

const isStillSynced = ({ documentId }: Synced) =>
  and(eq(documents.id, documentId), isNotNull(documents.syncedAt));

async function readSource(platform: Platform, source: Synced) {
  if (source.kind === "sheet")
    return (await readSheet(platform, source.agentId, source.address)).textContent;
  const text = withoutBoilerplate(
    pageText(await readPublicPage(platform, source.address)),
    source.boilerplate,
  );
  if (!text) throw cannotCapture("The page has no text of its own.");
  return text;
}

async function save(tx: Tx, source: Synced, textContent: string) {
  const { agentId, documentId } = source;
  // The owner may have edited or removed it while it was being fetched.
  const [old] = await tx
    .select({ text: documents.text })
    .from(documents)
    .where(isStillSynced(source));
  if (!old) return false;
  if (old.text === textContent) {
    await tx.update(documents).set({ syncedAt: tx.now, notice: null }).where(isStillSynced(source));
    return false;
  }
  await rewriteDocument(tx, { agentId, documentId, textContent, syncedAt: tx.now });
  const lastChange = describeChange(old.text, textContent, tx.now);
  await tx.update(syncs).set({ lastChange }).where(eq(syncs.documentId, documentId));
  return true;
}

/** Says whether the text changed. A failure keeps the old text, is noted on it, and is thrown. */
export async function syncDocument(
  platform: Platform,
  source: Synced,
  { isUnattended = false } = {},
) {
  const inBrain = <Result>(change: (tx: Tx) => Promise<Result>) =>
    platform.transact((tx) => changeBrain(tx, source.agentId, () => change(tx)));
  try {
    const text = storableText(await readSource(platform, source));
    if (isUnattended && Buffer.byteLength(text) < source.size * LEAST_SHARE_KEPT) {
      throw cannotCapture("Most of its text has gone. If that is right, choose Sync now.");
    }
    return await inBrain((tx) => save(tx, source, text));
  } catch (error) {
    if (error instanceof AppError) {
      const notice = `The last sync failed, so the earlier text is kept. ${error.message}`;
      await inBrain((tx) => tx.update(documents).set({ notice }).where(isStillSynced(source)));
    }
    throw error;
  }
}
