import { randomUUID } from "node:crypto";
import { assertNotPaused, requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import type { Actor } from "@/server/platform/actor";
import type { Tx } from "@/server/platform/platform";
import { notFound } from "@/shared/errors";
import { appendMessage, findRepeat } from "./append-message";
import { conversationStarted, visitorWroteToPerson } from "./events";
import { lockConversation, requireOwn } from "./find-conversation";
import { assertMessageFits, countVisitorMessage } from "./limits";
import { takeAnswer } from "./qualification/ask-questions";
import { conversations } from "./tables";

interface Input {
  agentId: string;
  conversationId: string;
  messageId: string;
  content: string;
}

/** Two first messages may race for the id, so the one that is stored is read back. */
async function startConversation(tx: Tx, actor: Actor, agent: AgentRow, id: string) {
  await tx
    .insert(conversations)
    .values({
      id,
      teamId: agent.teamId,
      agentId: agent.id,
      visitorId: actor.kind === "visitor" ? actor.visitorId : randomUUID(),
      lastMessageAt: tx.now,
      createdAt: tx.now,
    })
    .onConflictDoNothing();
  return lockConversation(tx, id);
}

/** Stores a visitor's message, starting the conversation if its id is new. */
export async function receiveMessage(tx: Tx, actor: Actor, input: Input) {
  const { conversationId, messageId, content } = input;
  assertMessageFits(tx, content);
  const agent = await requireAgent(tx, actor, input.agentId);

  const conversation = requireOwn(
    actor,
    (await lockConversation(tx, conversationId)) ??
      (await startConversation(tx, actor, agent, conversationId)),
  );
  if (conversation.agentId !== agent.id) throw notFound("conversation");

  const repeat = await findRepeat(tx, input, "visitor");
  if (repeat) return { message: repeat, awaitsAgent: false };

  assertNotPaused(agent);
  await countVisitorMessage(tx, actor);
  const message = await appendMessage(
    tx,
    conversation,
    { sender: "visitor", messageId, content },
    conversation.status === "open" ? {} : { status: "open" },
  );
  const key = { conversationId, seq: message.seq };
  if (message.seq === 1) await tx.record(conversationStarted, key);
  if (conversation.heldBy === "person") await tx.record(visitorWroteToPerson, key);
  const awaitsAgent =
    conversation.heldBy === "agent" && !(await takeAnswer(tx, agent, conversation, message));
  return { message, awaitsAgent };
}
