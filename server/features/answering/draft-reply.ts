import type { AgentRow } from "@/server/features/agents/tables";
import type { MessageKey } from "@/server/features/conversations/events";
import type { ConversationRow } from "@/server/features/conversations/tables";
import type { Platform } from "@/server/platform/platform";
import { loadTurn } from "./answer-message";
import { answerBuiltIn } from "./built-in-answerer";
import { modelOf } from "./model/catalogue";
import { answerWithModel } from "./model/model-answerer";
import { stateAfter } from "./turn";

/** What the agent would say, for a teammate to send. Nothing where it would have called one. */
export async function draftReply(
  platform: Platform,
  chat: { agent: AgentRow; conversation: ConversationRow },
  key: MessageKey,
) {
  const turn = (await loadTurn(platform, chat, key))?.turn;
  if (!turn) return undefined;
  const model = modelOf(platform.config, chat.agent);
  const occasion = {
    purpose: "reply",
    conversationId: key.conversationId,
    answersSeq: key.seq,
  } as const;
  const reply = model
    ? (await answerWithModel(turn, model, { occasion })).reply
    : await answerBuiltIn(turn);
  if (reply.outcome === "declined" || reply.outcome === "asked_for_person") return undefined;
  return { content: reply.content, cards: reply.cards ?? [], state: stateAfter(turn, reply) };
}
