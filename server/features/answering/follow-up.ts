import { wordingOf } from "@/server/features/agents/language";
import type { Reply, Turn } from "./turn";

/** Follows `opening` with what happens next, and with the lead form if we have no address yet. */
export function offerFollowUp(
  { agent, conversation }: Turn,
  opening: string,
): Omit<Reply, "outcome"> {
  const { t } = wordingOf(agent);
  if (conversation.contact?.email)
    return { content: `${opening} ${t("They'll reply here, and by e-mail if you've left.")}` };
  if (!agent.capturesLeads)
    return { content: `${opening} ${t("They'll reply here as soon as they can.")}` };
  return {
    content: `${opening} ${t("They'll reply here, or leave your e-mail address and they'll write to you.")}`,
    cards: [{ kind: "lead" }],
  };
}

export function decline(turn: Turn): Reply {
  const { t } = wordingOf(turn.agent);
  const opening = t("I don't know the answer to that. I've passed your question to the team.");
  return { ...offerFollowUp(turn, opening), outcome: "declined" };
}
