import { findAgent } from "@/server/features/agents/find-agent";
import {
  awaitsAgent,
  messagesUpTo,
  storeAgentReply,
} from "@/server/features/conversations/agent-turn";
import type { MessageKey } from "@/server/features/conversations/events";
import {
  findConversation,
  lockConversation,
} from "@/server/features/conversations/find-conversation";
import { leaveContact } from "@/server/features/conversations/leave-contact";
import { defineJob } from "@/server/platform/jobs/job";
import type { Platform, Tx } from "@/server/platform/platform";
import { answerBuiltIn } from "./built-in-answerer";
import type { Turn } from "./turn";

const HISTORY_LENGTH = 20;
const SAFETY_NET_DELAY_MS = 20_000;

async function loadTurn(platform: Platform, key: MessageKey): Promise<Turn | undefined> {
  const { db } = platform;
  const conversation = await findConversation(db, key.conversationId);
  if (!conversation || !(await awaitsAgent(db, conversation, key.seq))) return undefined;

  const agent = await findAgent(db, conversation.agentId);
  const history = await messagesUpTo(db, key, HISTORY_LENGTH);
  const question = history.pop()?.content;
  return agent && question ? { platform, agent, conversation, question, history } : undefined;
}

async function answerMessage(platform: Platform, key: MessageKey) {
  const turn = await loadTurn(platform, key);
  if (!turn) return;
  const { contact, ...reply } = await answerBuiltIn(turn);

  await platform.transact(async (tx) => {
    // A person may have taken over while the answer was being written.
    const conversation = await lockConversation(tx, key.conversationId);
    if (!conversation || !(await awaitsAgent(tx, conversation, key.seq))) return;
    if (contact) await leaveContact(tx, turn.agent, conversation, contact);
    await storeAgentReply(tx, conversation, key.seq, reply);
  });
}

export const answerJob = defineJob({
  name: "answering.answer",
  lane: "replies",
  run: answerMessage,
});

/** Answers right after the commit. The job finds that done, unless a crash came between. */
export async function startAnswering(tx: Tx, key: MessageKey) {
  await tx.enqueue(answerJob, key, { startAt: new Date(tx.now.getTime() + SAFETY_NET_DELAY_MS) });
  tx.afterCommit((platform) =>
    platform.inBackground("Answering", () => answerMessage(platform, key)),
  );
}
