import { changeBrain } from "@/server/features/brain/change-brain";
import { annotateDocuments } from "@/server/features/brain/save-document";
import { storableText } from "@/server/platform/calls/storable";
import type { Platform, Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/contracts/errors";
import { cannotCapture } from "@/shared/extractors/cannot-capture";
import { pageText } from "@/shared/extractors/page-text";
import { readPublicPage } from "../extract-page";
import { isPdfAddress, readLinkedPdf } from "../read-linked-pdf";
import { readSheet } from "../sheets/read-sheet";
import { withoutBoilerplate } from "../site/boilerplate";
import { followLinks } from "../site/find-new-pages";
import { type findSynced, isStillSynced, saveReading } from "../store-synced";

type Synced = Awaited<ReturnType<typeof findSynced>>[number];

/** A page that has shrunk to less than this share is more likely an error page than an edit. */
const LEAST_SHARE_KEPT = 0.2;

async function readSource(platform: Platform, source: Synced) {
  if (source.kind === "sheet") {
    const { textContent } = await readSheet(platform, source.agentId, source.address);
    return { text: textContent };
  }
  if (isPdfAddress(source.address))
    return { text: (await readLinkedPdf(platform, source.address)).textContent };
  const page = await readPublicPage(platform, source.address);
  const text = withoutBoilerplate(pageText(page), source.boilerplate);
  if (!text) throw cannotCapture("The page has no text of its own.");
  return { text, links: page.linkedAddresses };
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
    const read = await readSource(platform, source);
    const text = storableText(read.text);
    if (isUnattended && Buffer.byteLength(text) < source.size * LEAST_SHARE_KEPT) {
      throw cannotCapture("Most of its text has gone. If that is right, choose Sync now.");
    }
    return await inBrain(async (tx) => {
      if (read.links) await followLinks(tx, source, read.links);
      return saveReading(tx, source, text);
    });
  } catch (error) {
    if (error instanceof AppError) {
      const notice = `The last sync failed, so the earlier text is kept. ${error.message}`;
      await inBrain((tx) => annotateDocuments(tx, isStillSynced(source), { notice }));
    }
    throw error;
  }
}
