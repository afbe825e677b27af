// Gets each of a visitor's messages its one answer, in the order that they were sent.
import { setTimeout as sleep } from "node:timers/promises";
import { findAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { awaitsAgent, messagesUpTo } from "@/server/features/conversations/agent-turn";
import type { MessageKey } from "@/server/features/conversations/events";
import { findConversation } from "@/server/features/conversations/find-conversation";
import type { ConversationRow, MessageRow } from "@/server/features/conversations/tables";
import type { Config } from "@/server/platform/config/config";
import { defineJob } from "@/server/platform/jobs/job";
import { rooms } from "@/server/platform/live/live";
import type { Job, Platform, Tx } from "@/server/platform/platform";
import { answerBuiltIn } from "./built-in-answerer";
import { decline } from "./follow-up";
import { modelOf } from "./model/catalogue";
import { answerWithModel } from "./model/model-answerer";
import { Setback } from "./model/setback";
import { answeringSettings } from "./settings";
import { storeReply, type Storing } from "./store-reply";
import { startTurn, type Turn } from "./turn";

const HISTORY_LENGTH = 20;
const SAFETY_NET_SECONDS = 20;
/** For searching before a model writes, and storing afterwards. */
const SPARE_SECONDS = 10;
const WAIT_STEP_MS = 100;

interface Chat {
  agent: AgentRow;
  conversation: ConversationRow;
}

async function findWaiting({ db }: Platform, key: MessageKey) {
  const conversation = await findConversation(db, key.conversationId);
  return conversation && (await awaitsAgent(db, conversation, key.seq)) ? conversation : undefined;
}

const isForAgent = ({ sender, content, via }: MessageRow) =>
  sender === "visitor" && !!content && !via?.isForTeam;

/** The message's turn, and the oldest message before it that still has no answer. */
export async function loadTurn(
  platform: Platform,
  chat: Chat,
  { conversationId, seq }: MessageKey,
) {
  const { lastSeq, handedBackSeq } = chat.conversation;
  // An earlier message's answer may have been stored after this message.
  const end = Math.max(seq, lastSeq);
  const recent = await messagesUpTo(
    platform.db,
    { conversationId, seq: end },
    HISTORY_LENGTH + end - seq,
  );
  const { content: question, via } = recent.find((message) => message.seq === seq) ?? {};
  if (!question) return undefined;

  const placeOf = (message: MessageRow) =>
    message.answersSeq ? message.answersSeq + 0.5 : message.seq;
  const history = recent.filter((it) => placeOf(it) < seq).sort((a, b) => placeOf(a) - placeOf(b));
  const unanswered = history.find(
    (earlier) =>
      isForAgent(earlier) &&
      earlier.seq > handedBackSeq &&
      !history.some(({ answersSeq }) => answersSeq === earlier.seq),
  );
  return {
    turn: startTurn({
      ...chat,
      platform,
      question,
      history,
      isUnproved: via?.isUnproved,
      isLetter: !!via?.subject,
    }),
    unanswered,
  };
}

/** After any model has had its time. */
function safetyNetDelayMs(config: Config) {
  const hasModel = modelOf(config, { model: null });
  const forModel = hasModel ? config.of(answeringSettings).LIMIT_MODEL_SECONDS + SPARE_SECONDS : 0;
  return Math.max(SAFETY_NET_SECONDS, forModel) * 1000;
}

/**
 * The message's turn, once all before it are answered, whichever server does that. Any that is still
 * unanswered after `patienceMs` is answered here. Nothing if the message no longer needs an answer.
 */
async function awaitTurn(platform: Platform, given: Chat, key: MessageKey, patienceMs: number) {
  const giveUpAt = performance.now() + patienceMs;
  for (let chat: Chat | undefined = given; chat;) {
    const loaded = await loadTurn(platform, chat, key);
    if (!loaded?.unanswered) return loaded?.turn;
    if (performance.now() < giveUpAt) await sleep(WAIT_STEP_MS);
    else await answerJob.run(platform, { ...key, seq: loaded.unanswered.seq });
    const conversation = await findWaiting(platform, key);
    chat = conversation && { ...given, conversation };
  }
  return undefined;
}

async function write(turn: Turn, { conversation }: Chat, key: MessageKey, done: Storing) {
  const { platform, agent } = turn;
  const model = modelOf(platform.config, agent);
  if (!model) return storeReply(turn, key, await answerBuiltIn(turn), done);

  const answering = { conversationId: key.conversationId, answersSeq: key.seq };
  const show = (content: string) =>
    platform.live.tell(rooms.visitor(conversation.visitorId), "chatDraft", {
      ...answering,
      content,
    });

  const { reply, setback } = await answerWithModel(turn, model, {
    occasion: { purpose: "reply", ...answering },
    async release(draft) {
      if (!(await findWaiting(platform, key))) throw new Setback("withdrawn");
      show(draft);
    },
  });
  await storeReply(turn, key, reply, { ...done, setback });
  show("");
}

/** The safety net. It never calls a model, so that no message is paid for twice. */
export const answerJob: Job<MessageKey> = defineJob<MessageKey>({
  name: "answering.answer",
  lane: "replies",
  async run(platform, key) {
    const conversation = await findWaiting(platform, key);
    const agent = conversation && (await findAgent(platform.db, conversation.agentId));
    const turn = agent && (await awaitTurn(platform, { agent, conversation }, key, 0));
    if (!turn) return;
    // Later messages wait for this one, so one that cannot be answered goes to the team.
    const reply = await answerBuiltIn(turn).catch((err: unknown) => {
      platform.log.error({ err }, "A message could not be answered, and was passed to the team");
      return decline(turn);
    });
    await storeReply(turn, key, reply);
  },
});

/** Answers right after the commit. The job runs only if a crash came between. */
export async function startAnswering(tx: Tx, { message, ...chat }: Chat & { message: MessageRow }) {
  const key = { conversationId: message.conversationId, seq: message.seq };
  const delayMs = safetyNetDelayMs(tx.config);
  const jobId = await tx.enqueue(answerJob, key, { startAt: new Date(tx.now.getTime() + delayMs) });
  const alongWith = (storing: Tx) => storing.dequeue(answerJob, jobId);
  tx.afterCommit((platform) =>
    platform.inBackground("Answering", async () => {
      // Answering twice costs nothing without a model, and only one answer is stored.
      const patienceMs = modelOf(platform.config, chat.agent) ? delayMs : 2 * WAIT_STEP_MS;
      const turn = await awaitTurn(platform, chat, key, patienceMs);
      if (turn) await write(turn, chat, key, { alongWith });
    }),
  );
}
