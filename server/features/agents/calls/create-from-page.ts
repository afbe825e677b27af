import type { z } from "zod";
import { addDocument } from "@/server/features/brain/save-document";
import type { Member } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import { createAgentFromPageContract } from "@/shared/contracts/agents/agents";
import { AppError } from "@/shared/contracts/errors";
import { setLogo } from "../appearance/logo";
import { createAgent } from "../create-agent";
import { presentAgent } from "../present-agent";
import { settingsFrom } from "../settings-from-profile";

export async function createAgentFromPage(
  platform: Platform,
  actor: Member,
  { profile, timezone, ...page }: z.output<typeof createAgentFromPageContract.input>,
) {
  const agent = await platform.transact(async (tx) => {
    const settings = settingsFrom(profile, new URL(page.sourceUrl));
    const created = await createAgent(tx, actor, { ...settings, timezone });
    await addDocument(tx, actor, { ...page, agentId: created.id });
    return presentAgent(created);
  });
  if (!profile.pictureUrl) return agent;
  try {
    return { ...agent, ...(await setLogo(platform, actor, agent.agentId, profile.pictureUrl)) };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { ...agent, notice: `Its picture could not be copied. ${error.message}` };
  }
}
