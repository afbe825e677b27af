import type { AgentRow } from "@/server/features/agents/tables";
import { messagesUpTo, wordingIn } from "@/server/features/conversations/agent-turn";
import { appendMessage } from "@/server/features/conversations/append-message";
import { personNeeded } from "@/server/features/conversations/events";
import type { ConversationRow, MessageRow } from "@/server/features/conversations/tables";
import type { Tx } from "@/server/platform/platform";
import { startAnswering } from "./answer-message";
import { standInLater } from "./stand-in";

interface Received {
  agent: AgentRow;
  conversation: ConversationRow;
  message: MessageRow;
}

/** An album arrives as several messages, and is acknowledged once. */
const LOOKED_BACK = 10;

async function passFileToTeam(tx: Tx, { agent, conversation, message }: Received) {
  const { t } = wordingIn(conversation, agent);
  const content = t("I can't open files myself, so I've passed yours to the team.");
  const recent = await messagesUpTo(tx, message, LOOKED_BACK);
  if (recent.findLast(({ sender }) => sender !== "visitor")?.content === content) return;
  const { conversationId, seq } = await appendMessage(
    tx,
    conversation,
    { sender: "agent", content },
    { needsPerson: true },
  );
  await tx.record(personNeeded, { conversationId, seq, reason: "file" });
}

/** What the agent does about a visitor's message that has just been stored. */
export async function takeUp(tx: Tx, received: Received) {
  const { conversation, message } = received;
  if (conversation.heldBy === "person") return standInLater(tx, message);
  if (message.attachments.length > 0 || message.via?.leftOut) await passFileToTeam(tx, received);
  return message.content && startAnswering(tx, received);
}
