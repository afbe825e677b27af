import type { Member } from "@/server/platform/actor";
import { fetchImage, removeImage, saveImage } from "@/server/platform/files/images";
import type { Platform } from "@/server/platform/platform";
import { requireAgent } from "../find-agent";
import { updateAgent } from "../update-agent";

export const LOGO_PIXELS = 512;

export const saveLogo = (platform: Platform, image: Blob) =>
  saveImage(platform, image, LOGO_PIXELS);

/** `picture` is a file, or a public address to fetch one from. */
export async function setLogo(
  platform: Platform,
  actor: Member,
  agentId: string,
  picture: Blob | string,
) {
  const { logo: oldLogo } = await requireAgent(platform.db, actor, agentId);
  const image = typeof picture === "string" ? await fetchImage(platform, picture) : picture;
  const logo = await saveLogo(platform, image);
  await platform.transact((tx) => updateAgent(tx, actor, agentId, { logo }));
  await removeImage(platform, oldLogo);
  return { logo };
}

export async function removeLogo(platform: Platform, actor: Member, agentId: string) {
  const { logo } = await requireAgent(platform.db, actor, agentId);
  const agent = await platform.transact((tx) => updateAgent(tx, actor, agentId, { logo: null }));
  await removeImage(platform, logo);
  return agent;
}
