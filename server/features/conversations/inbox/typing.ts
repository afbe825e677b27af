import type { Actor } from "@/server/platform/actor";
import { rooms } from "@/server/platform/live/live";
import type { Platform } from "@/server/platform/platform";
import { isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { findConversation, requireOwn } from "../find-conversation";

/** Three times what our own pages send. Past it a hint is dropped, which harms nobody. */
const MOST_A_MINUTE = 60;

export async function tellTyping(
  { db, now, live }: Platform,
  actor: Actor,
  conversationId: string,
) {
  const { teamId, visitorId } = requireOwn(actor, await findConversation(db, conversationId));
  const rate = {
    of: "hints",
    by: actor.tokenId,
    limit: MOST_A_MINUTE,
    period: "a minute",
  } as const;
  if (!(await isWithinRate(db, now(), rate))) return;
  const otherSide = actor.kind === "visitor" ? rooms.team(teamId) : rooms.visitor(visitorId);
  live.tell(otherSide, "chatTyping", { conversationId });
}
