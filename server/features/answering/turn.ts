import type { AgentRow } from "@/server/features/agents/tables";
import { consultBrain } from "@/server/features/brain/answer";
import type { AgentReply } from "@/server/features/conversations/agent-turn";
import type { ConversationRow, MessageRow } from "@/server/features/conversations/tables";
import type { Platform } from "@/server/platform/platform";
import type { Contact } from "@/shared/contracts/leads";

/** One message of a visitor's, and what is known when answering it. */
export interface Turn {
  platform: Platform;
  agent: AgentRow;
  conversation: Pick<ConversationRow, "contact">;
  question: string;
  /** The messages before it, oldest first. */
  history: Pick<MessageRow, "sender" | "content">[];
}

export interface Reply extends AgentReply {
  /** Details that the visitor typed into the chat, saved along with the reply. */
  contact?: Contact;
}

export const earlierQuestions = ({ history }: Turn) =>
  history.filter(({ sender }) => sender === "visitor").map(({ content }) => content);

export const consult = (turn: Turn) =>
  consultBrain(turn.platform, turn.agent.id, turn.question, earlierQuestions(turn));
