import { eq } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { removeImage, saveImage } from "@/server/platform/files/images";
import type { Platform, Tx } from "@/server/platform/platform";
import { type PageSettings, pageSettings } from "./tables";

const SHARE_IMAGE_PIXELS = 1200;

const UNSET = {
  allowedSites: [],
  pageTitle: "",
  pageDescription: "",
  shareImage: null,
  googleAnalyticsId: "",
  metaPixelId: "",
};

export async function readPageSettings(db: Db, agentId: string): Promise<PageSettings> {
  const [stored] = await db.select().from(pageSettings).where(eq(pageSettings.agentId, agentId));
  return stored ?? { ...UNSET, agentId };
}

export async function savePageSettings(
  tx: Tx,
  actor: Member,
  changes: Partial<PageSettings> & { agentId: string },
) {
  const agent = await requireAgent(tx, actor, changes.agentId);
  const { shareImage } = await readPageSettings(tx, agent.id);
  await tx
    .insert(pageSettings)
    .values(changes)
    .onConflictDoUpdate({ target: pageSettings.agentId, set: changes });
  if (changes.shareImage !== undefined) {
    tx.afterCommit((platform) =>
      platform.inBackground("Removing a share image", () => removeImage(platform, shareImage)),
    );
  }
  return readPageSettings(tx, agent.id);
}

export async function setShareImage(
  platform: Platform,
  actor: Member,
  agentId: string,
  file: Blob,
) {
  await requireAgent(platform.db, actor, agentId);
  const shareImage = await saveImage(platform, file, SHARE_IMAGE_PIXELS);
  return platform.transact((tx) => savePageSettings(tx, actor, { agentId, shareImage }));
}
