import { DONT_KNOW } from "@/server/features/brain/answer";
import type { Reply, Turn } from "./turn";

/** Follows `opening` with what happens next, and with the lead form if we have no address yet. */
export function offerFollowUp(
  { agent, conversation }: Turn,
  opening: string,
): Omit<Reply, "outcome"> {
  if (conversation.contact?.email) {
    return { content: `${opening} They'll reply here, and by e-mail if you've left.` };
  }
  if (!agent.capturesLeads)
    return { content: `${opening} They'll reply here as soon as they can.` };
  return {
    content: `${opening} They'll reply here, or leave your e-mail address and they'll write to you.`,
    cards: [{ kind: "lead" }],
  };
}

export const decline = (turn: Turn): Reply => ({
  ...offerFollowUp(turn, `${DONT_KNOW} I've passed your question to the team.`),
  outcome: "declined",
});
