import { eq } from "drizzle-orm";
import { completeProfile } from "@/server/features/accounts/complete-profile";
import { admitAgent } from "@/server/features/agents/create-agent";
import { changeUnownedAgent } from "@/server/features/agents/unowned";
import type { Member } from "@/server/platform/actor";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import type { DraftKey } from "@/shared/drafts/drafts";
import { draftIsGone, requireDraft } from "./find-draft";
import { drafts } from "./tables";

export async function claimDraft(
  tx: Tx,
  actor: Member,
  input: DraftKey & { handle?: string; adminName?: string },
) {
  const { agent } = await requireDraft(tx, tx.now, input);
  // Of two claims at once, the second waits here and deletes nothing.
  const ended = await tx.delete(drafts).where(eq(drafts.agentId, agent.id)).returning();
  if (ended.length === 0) throw draftIsGone();

  const place = await admitAgent(tx, actor, agent.name);
  await completeProfile(tx, actor, input);
  tx.tell(rooms.team(actor.teamId), "agentsUpdated", { agentId: agent.id });
  const claimed = await changeUnownedAgent(tx, agent.id, { ...place, model: null });
  if (!claimed) throw draftIsGone();
  return claimed;
}
