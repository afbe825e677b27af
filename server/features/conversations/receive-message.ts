import { randomUUID } from "node:crypto";
import { assertNotPaused, requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { assertNotErasedMeanwhile, holdVisit } from "@/server/features/leads/stay-erased";
import type { Actor } from "@/server/platform/actor";
import { together } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import type { Attachment } from "@/shared/contracts/conversations/conversations";
import { notFound } from "@/shared/contracts/errors";
import { appendMessage, asRepeat, findMessage, type NewMessage } from "./append-message";
import { conversationStarted, visitorWroteToPerson } from "./events";
import { lockConversation, requireOwn } from "./find-conversation";
import { assertMessageFits, countVisitorMessage } from "./limits";
import { type ConversationRow, conversations } from "./tables";

interface Input {
  agentId: string;
  conversationId: string;
  messageId: string;
  content: string;
  attachments?: Attachment[];
  userTimezone?: string;
}

/** Two first messages may race for the id, so the one that is stored is read back. */
async function startConversation(tx: Tx, actor: Actor, agent: AgentRow, input: Input) {
  const { conversationId: id, userTimezone: timezone } = input;
  await together(holdVisit(tx, actor), assertNotErasedMeanwhile(tx, agent.id, [id]));
  await tx
    .insert(conversations)
    .values({
      id,
      teamId: agent.teamId,
      agentId: agent.id,
      visitorId: actor.kind === "visitor" ? actor.visitorId : randomUUID(),
      timezone,
      lastMessageAt: tx.now,
      createdAt: tx.now,
    })
    .onConflictDoNothing();
  return lockConversation(tx, id);
}

/** Stores a visitor's message, starting the conversation if its id is new. */
export async function receiveMessage(tx: Tx, actor: Actor, input: Input) {
  const { conversationId, messageId, content, attachments } = input;
  assertMessageFits(tx, content);
  // The lock goes before the look for a repeat, which then sees a retry that held it first.
  const [agent, existing, same] = await together(
    requireAgent(tx, actor, input.agentId),
    lockConversation(tx, conversationId),
    findMessage(tx, input),
  );
  const conversation = requireOwn(
    actor,
    existing ?? (await startConversation(tx, actor, agent, input)),
  );
  if (conversation.agentId !== agent.id) throw notFound("conversation");

  // A first message may have lost the race to its own retry.
  const repeat = asRepeat(existing ? same : await findMessage(tx, input), "visitor");
  if (repeat) return { agent, conversation, message: repeat, isRepeat: true };

  assertNotPaused(agent);
  const timezone = input.userTimezone ?? conversation.timezone;
  const [, message] = await together(
    countVisitorMessage(tx, actor),
    appendVisitorMessage(
      tx,
      conversation,
      { messageId, content, attachments },
      timezone === conversation.timezone ? {} : { timezone },
    ),
  );
  return { agent, conversation: { ...conversation, timezone }, message, isRepeat: false };
}

/** Opens a locked conversation again if it was resolved, and tells the team what they must know. */
export async function appendVisitorMessage(
  tx: Tx,
  conversation: ConversationRow,
  said: Omit<NewMessage, "sender">,
  changes: Partial<ConversationRow> = {},
) {
  const { id: conversationId, status, heldBy, lastSeq } = conversation;
  const key = { conversationId, seq: lastSeq + 1 };
  const [message] = await together(
    appendMessage(
      tx,
      conversation,
      { ...said, sender: "visitor" },
      status === "open" ? changes : { ...changes, status: "open" },
    ),
    key.seq === 1 && tx.record(conversationStarted, key),
    (heldBy === "person" || changes.needsPerson) && tx.record(visitorWroteToPerson, key),
  );
  return message;
}
