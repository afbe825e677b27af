import { defineEvent } from "@/server/platform/platform";
import type { Grade } from "@/shared/contracts/leads/qualification";

/** Most of these events are about one message. */
export interface MessageKey {
  conversationId: string;
  seq: number;
}

export const conversationStarted = defineEvent<MessageKey>("conversation.started");
export const visitorWroteToPerson = defineEvent<MessageKey>("conversation.visitor-wrote-to-person");
/** `waiting`: a person holds the chat, and has left the visitor without a reply. */
export type Reason = "person" | "complaint" | "late" | "emergency" | "waiting" | "file";
/** The message is the agent's: it declined, or has this `reason` to call a person. */
export const personNeeded = defineEvent<MessageKey & { reason?: Reason }>(
  "conversation.person-needed",
);
/** The message is the agent's: it declined, or the visitor gave it a thumbs-down. */
export const replyFellShort = defineEvent<MessageKey>("conversation.reply-fell-short");
export const contactLeft = defineEvent<MessageKey>("conversation.contact-left");
/** The agent or a teammate said something in a conversation that has a channel. */
export const saidOnChannel = defineEvent<{ conversationId: string }>(
  "conversation.said-on-channel",
);
export const memberReplied = defineEvent<MessageKey>("conversation.member-replied");
/** The message is the agent's thanks for the last answer to its qualification questions. */
export const leadQualified = defineEvent<
  MessageKey & { leadId: string; grade: Grade; score: number }
>("conversation.lead-qualified");

/** A teammate gave the chat to someone else. `at` tells one such occasion from the next. */
export const chatAssigned = defineEvent<{
  conversationId: string;
  assigneeId: string;
  byName: string;
  at: number;
}>("conversation.assigned");
