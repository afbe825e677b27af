import { wordingOf } from "@/server/features/agents/language";
import type { AgentRow } from "@/server/features/agents/tables";
import type { AgentReply } from "@/server/features/conversations/agent-turn";
import type {
  ChatState,
  ConversationRow,
  MessageRow,
} from "@/server/features/conversations/tables";
import { detectLanguage, languageOfTag } from "@/server/features/language/languages";
import type { Standpoint } from "@/server/features/language/when/read-when";
import type { Platform, Tx } from "@/server/platform/platform";
import type { Contact } from "@/shared/contracts/leads/leads";
import type { Wording } from "@/shared/labels/labels";
import { dayAt } from "@/shared/time/time";
import { languageByKeyword } from "./understand/intents";

export interface Asked {
  platform: Platform;
  agent: AgentRow;
  /** A test chat has no `id` or `visitorId`. */
  conversation: Pick<ConversationRow, "contact" | "state" | "timezone"> &
    Partial<Pick<ConversationRow, "id" | "visitorId" | "channel">>;
  question: string;
  /** It may be a forgery, so nothing in it is taken as the visitor's own details. */
  isUnproved?: boolean;
  /** It came with a subject, to an address where suppliers and friends write too. */
  isLetter?: boolean;
  /** The messages before it, oldest first. */
  history: Pick<MessageRow, "sender" | "content">[];
}

/** One message of a visitor's, and what is known when answering it. The day and zone are theirs. */
export interface Turn extends Asked, Standpoint, Wording {
  state: ChatState;
}

export interface Reply extends AgentReply {
  /** Details that the visitor typed into the chat, saved along with the reply. */
  contact?: Contact;
  /** It found a booking of the visitor's, their place on a waiting list, or their cancelled membership. */
  hasFoundPlace?: boolean;
  /** What changes in the conversation's state. */
  next?: ChatState;
  /** Whatever else must be stored with the reply, in its locked conversation. */
  store?: (tx: Tx, conversation: ConversationRow, seq: number) => Promise<unknown>;
}

/** A conversation keeps its language until a message is plainly in another. */
export function startTurn(asked: Asked): Turn {
  const { platform, agent, conversation, question } = asked;
  const { state } = conversation;
  const language =
    detectLanguage(question) ??
    languageByKeyword(question, languageOfTag(state.language ?? agent.language));
  const zone = conversation.timezone ?? agent.timezone;
  const today = dayAt(platform.now().getTime(), zone);
  return { ...asked, ...wordingOf({ language }), state, language, zone, today };
}

/** What was just asked or spoken of lasts one turn. A booking under way lasts until it is made. */
export const stateAfter = ({ state, language }: Turn, { next }: Reply): ChatState => ({
  booking: state.booking,
  ...next,
  language,
});
