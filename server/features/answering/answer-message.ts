import { teamNotice } from "@/server/features/agents/events";
import { findAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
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
import { startQualifying } from "@/server/features/conversations/qualification/ask-questions";
import type { ConversationRow, MessageRow } from "@/server/features/conversations/tables";
import type { Config } from "@/server/platform/config/config";
import { together } from "@/server/platform/database/database";
import { defineJob, type Job } from "@/server/platform/jobs/job";
import { rooms } from "@/server/platform/live/live";
import type { Platform, Tx } from "@/server/platform/platform";
import { answerBuiltIn } from "./built-in-answerer";
import { finishReply } from "./finish-reply";
import { modelOf } from "./model/catalogue";
import { answerWithModel } from "./model/model-answerer";
import { Setback } from "./model/setback";
import { answeringSettings } from "./settings";
import type { Reply, Turn } from "./turn";

const HISTORY_LENGTH = 20;
const SAFETY_NET_SECONDS = 20;
/** For searching before a model writes, and storing afterwards. */
const SPARE_SECONDS = 10;

interface Chat {
  agent: AgentRow;
  conversation: ConversationRow;
}

async function findWaiting({ db }: Platform, key: MessageKey) {
  const conversation = await findConversation(db, key.conversationId);
  return conversation && (await awaitsAgent(db, conversation, key.seq)) ? conversation : undefined;
}

async function loadTurn(platform: Platform, chat: Chat, key: MessageKey) {
  const history = await messagesUpTo(platform.db, key, HISTORY_LENGTH);
  const question = history.pop()?.content;
  return question ? { ...chat, platform, question, history } : undefined;
}

/** Once a day for each cause, and once a month for credits. */
function tellOwner(tx: Tx, agentId: string, { kind, message }: Setback) {
  const day = tx.now.toISOString().slice(0, "YYYY-MM-DD".length);
  return tx.record(teamNotice, {
    agentId,
    type: "model",
    key: `model:${kind}:${kind === "no_credits" ? day.slice(0, "YYYY-MM".length) : day}`,
    title: "The built-in answerer stood in for the model",
    message,
  });
}

/** A message that waits for its answer, with the job that would answer it after a crash. */
type Waiting = MessageKey & { jobId?: string };

async function storeReply(turn: Turn, key: Waiting, written: Reply, setback?: Setback) {
  const { platform, agent } = turn;
  const { contact, ...reply } = await finishReply(turn, written);
  await platform.transact(async (tx) => {
    const [conversation] = await together(
      lockConversation(tx, key.conversationId),
      key.jobId && tx.dequeue(answerJob, key.jobId),
      setback?.needsAttention && tellOwner(tx, agent.id, setback),
    );
    // A person may have taken over while the answer was being written.
    if (!conversation || !(await awaitsAgent(tx, conversation, key.seq))) return;
    if (contact) await leaveContact(tx, agent, conversation, contact);
    await storeAgentReply(tx, conversation, key.seq, reply);
    if (contact) await startQualifying(tx, agent, conversation);
  });
}

async function answerMessage(platform: Platform, chat: Chat, key: Waiting) {
  const turn = await loadTurn(platform, chat, key);
  if (!turn) return;
  const model = modelOf(platform.config, turn.agent);
  if (!model) return storeReply(turn, key, await answerBuiltIn(turn));

  const answering = { conversationId: key.conversationId, answersSeq: key.seq };
  const visitor = rooms.visitor(turn.conversation.visitorId);
  const show = (content: string) =>
    platform.live.tell(visitor, "chatDraft", { ...answering, content });

  const { reply, setback } = await answerWithModel(turn, model, {
    occasion: { purpose: "reply", ...answering },
    async release(draft) {
      if (!(await findWaiting(platform, key))) throw new Setback("withdrawn");
      show(draft);
    },
  });
  await storeReply(turn, key, reply, setback);
  show("");
}

/** The safety net. It never calls a model, so that no message is paid for twice. */
export const answerJob: Job<MessageKey> = defineJob<MessageKey>({
  name: "answering.answer",
  lane: "replies",
  async run(platform, key) {
    const conversation = await findWaiting(platform, key);
    const agent = conversation && (await findAgent(platform.db, conversation.agentId));
    const turn = agent && (await loadTurn(platform, { agent, conversation }, key));
    if (turn) await storeReply(turn, key, await answerBuiltIn(turn));
  },
});

/** After any model has had its time. */
function safetyNetDelayMs(config: Config) {
  const hasModel = modelOf(config, { model: null });
  const forModel = hasModel ? config.of(answeringSettings).LIMIT_MODEL_SECONDS + SPARE_SECONDS : 0;
  return Math.max(SAFETY_NET_SECONDS, forModel) * 1000;
}

/** Answers right after the commit. The job runs only if a crash came between. */
export async function startAnswering(tx: Tx, { message, ...chat }: Chat & { message: MessageRow }) {
  const key = { conversationId: message.conversationId, seq: message.seq };
  const startAt = new Date(tx.now.getTime() + safetyNetDelayMs(tx.config));
  const jobId = await tx.enqueue(answerJob, key, { startAt });
  tx.afterCommit((platform) =>
    platform.inBackground("Answering", () => answerMessage(platform, chat, { ...key, jobId })),
  );
}
