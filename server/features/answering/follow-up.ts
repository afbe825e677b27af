import type { Reply, Turn } from "./turn";

/** Follows `opening` with what happens next, and with the lead form if we have no address yet. */
export function offerFollowUp(
  { agent, conversation, t }: Turn,
  opening: string,
): Omit<Reply, "outcome"> {
  if (conversation.contact?.email && !conversation.channel)
    return { content: `${opening} ${t("They'll reply here, and by e-mail if you've left.")}` };
  if (!agent.capturesLeads || conversation.contact?.phone || conversation.channel)
    return { content: `${opening} ${t("They'll reply here as soon as they can.")}` };
  return {
    content: `${opening} ${t("They'll reply here, or leave your e-mail address and they'll write to you.")}`,
    cards: [{ kind: "lead" }],
    next: { asked: "contact" },
  };
}

/** `isPartly` when the message's other questions were answered. */
export function decline(turn: Turn, isPartly = false): Reply {
  const { t } = turn;
  const opening = isPartly
    ? t("I don't know about the rest, so I've passed it to the team.")
    : t("I don't know the answer to that. I've passed your question to the team.");
  return { ...offerFollowUp(turn, opening), outcome: "declined" };
}
