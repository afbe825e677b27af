import { z } from "zod";
import { sourceSchema } from "../brain";
import { defineContract, defineListContract } from "../contract";
import { id, instant, nothing, orBlank, searchText, timeZone } from "../fields";
import { cardSchema } from "./cards";

const senderSchema = z.enum(["visitor", "agent", "member", "system"]);
export type Sender = z.output<typeof senderSchema>;

const noticeSchema = z.enum(["taken_over", "handed_back", "resolved", "contact_left"]);
export type Notice = z.output<typeof noticeSchema>;

const ratingSchema = z.enum(["up", "down"]);
export type Rating = z.output<typeof ratingSchema>;

export const seq = z.coerce
  .number<number>()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

const attachmentSchema = z.object({
  attachmentId: id,
  name: z.string(),
  /** As its bytes show it, whatever its sender called it. */
  type: z.string(),
  size: z.number(),
});
export type Attachment = z.output<typeof attachmentSchema>;

/** What a channel tells of a message, besides its words. */
const viaSchema = z.object({
  subject: z.string().optional(),
  /** Earlier messages that it quotes, and whatever was over the limit of length. */
  folded: z.string().optional(),
  /** What came with it and was not kept, each with the reason. */
  leftOut: z.array(z.string()).optional(),
  /** Anyone could have put that sender's name on it. */
  isUnproved: z.boolean().optional(),
  /** The agent leaves it alone. */
  isForTeam: z.boolean().optional(),
});
export type Via = z.output<typeof viaSchema>;

export const messageSchema = z.object({
  conversationId: id,
  /** Counts from 1 in each conversation. */
  seq: z.number(),
  messageId: id,
  sender: senderSchema,
  /** Which teammate wrote it. Visitors are not told. */
  senderName: z.string().nullable(),
  /** What a system message announces. */
  notice: noticeSchema.nullable(),
  content: z.string(),
  timestamp: instant,
  /** Visitors are shown only the sources that are web pages. */
  sources: z.array(sourceSchema),
  cards: z.array(cardSchema),
  attachments: z.array(attachmentSchema),
  /** Set if it came by the conversation's channel. */
  via: viaSchema.nullable(),
  /** On the agent's messages: the `seq` of the one that it answers, and the visitor's verdict. */
  answersSeq: z.number().nullable(),
  rating: ratingSchema.nullable(),
});
export type Message = z.output<typeof messageSchema>;

export const conversationSchema = z.object({
  conversationId: id,
  agentId: id,
  visitorName: z.string(),
  /** The name of the service that they write from. Null for the web chat. */
  channel: z.string().nullable(),
  /** As typed in this conversation. */
  contact: z
    .object({
      name: z.string().nullable(),
      email: z.string().nullable(),
      phone: z.string().nullable(),
      isProved: z.boolean(),
    })
    .nullable(),
  leadId: id.nullable(),
  heldBy: z.enum(["agent", "person"]),
  status: z.enum(["open", "resolved"]),
  needsPerson: z.boolean(),
  /** The account of the teammate who looks after it. */
  assigneeId: id.nullable(),
  /** For the caller. */
  unread: z.boolean(),
  /** The start of what the visitor or a teammate last wrote. */
  preview: z.string(),
  previewSender: senderSchema,
  lastMessageDate: instant,
  createdDate: instant,
});
export type Conversation = z.output<typeof conversationSchema>;

declare module "../live" {
  interface LiveEvents {
    /** A message was stored. Every change that the visitor may know of stores one. */
    chatUpdated: Message & { agentId: string };
    /** To the visitor: all that a model has written so far. Empty withdraws it; the stored reply replaces it. */
    chatDraft: { conversationId: string; answersSeq: number; content: string };
  }
}

export const conversationKey = z.object({ conversationId: id });

/** The client makes both ids, so a retry is harmless. */
export const newMessage = conversationKey.extend({
  messageId: id,
  content: z.string().trim().min(1, "Write a message first."),
});

export const sendMessageContract = defineContract({
  method: "POST",
  path: "chat/send",
  alsoAt: ["agent/updateUserLogs"],
  access: "visitor",
  isLive: true,
  summary: "Add a visitor's message. The agent answers it, unless a person holds the conversation",
  input: newMessage.extend({
    agentId: id,
    /** The zone in which the visitor means their days and times. Else the last one given, or the agent's. */
    userTimezone: orBlank(timeZone),
  }),
  output: messageSchema,
});

export const replyContract = defineContract({
  method: "POST",
  path: "chat/reply",
  access: "member",
  summary: "Reply in person. The agent is silent until the conversation is handed back",
  input: newMessage,
  output: messageSchema,
});

export const rateReplyContract = defineContract({
  method: "POST",
  path: "chat/rate",
  access: "visitor",
  summary: "Rate a reply of the agent's. A thumbs-down puts its question in the Unanswered list",
  input: conversationKey.extend({ seq, rating: ratingSchema }),
  output: nothing,
});

export const handBackContract = defineContract({
  method: "POST",
  path: "chat/handBack",
  access: "member",
  summary: "Let the agent answer again",
  input: conversationKey,
  output: nothing,
});

export const resolveContract = defineContract({
  method: "POST",
  path: "chat/resolve",
  access: "member",
  summary: "Close a conversation and hand it back. The next message reopens it",
  input: conversationKey,
  output: nothing,
});

export const listMessagesContract = defineListContract({
  path: "chat/messages",
  access: "visitor",
  summary: "A conversation's messages, oldest first. `after` is the last `seq` that the caller has",
  input: conversationKey.extend({ after: seq.optional() }),
  row: messageSchema,
});

export const recentMessagesContract = defineContract({
  method: "GET",
  path: "chat/recentMessages",
  access: "visitor",
  summary:
    "A conversation's last 50 messages, or the 50 before the `seq` in `before`, oldest first, and who holds it now",
  input: conversationKey.extend({ before: seq.optional() }),
  output: z.object({ messages: z.array(messageSchema), heldBy: conversationSchema.shape.heldBy }),
});

export const conversationFilterSchema = z.enum([
  "open",
  "needsPerson",
  "unread",
  "mine",
  "resolved",
]);
export type ConversationFilter = z.output<typeof conversationFilterSchema>;

export const listConversationsContract = defineListContract({
  path: "agent/getAgentChatLogs",
  access: "member",
  summary:
    "An agent's conversations, or without `agentId` the whole team's, the latest to be written in first. `search` matches what people wrote, their details and notes",
  input: z.object({
    agentId: id.optional(),
    filter: conversationFilterSchema.optional(),
    search: searchText,
  }),
  row: conversationSchema,
});

export const getConversationContract = defineContract({
  method: "GET",
  path: "chat/conversation",
  access: "member",
  summary: "One conversation, without its messages",
  input: conversationKey,
  output: conversationSchema,
});

export const markReadContract = defineContract({
  method: "POST",
  path: "chat/markRead",
  access: "member",
  summary: "The caller has read up to `seq`. This also clears the conversation's notification",
  input: conversationKey.extend({ seq }),
  output: nothing,
});

export const markSeenContract = defineContract({
  method: "POST",
  path: "chat/markSeen",
  access: "visitor",
  summary: "The visitor has seen up to `seq`, so those replies need not be mailed",
  input: conversationKey.extend({ seq }),
  output: nothing,
});

export const resumeThreadContract = defineContract({
  method: "POST",
  path: "visitor/resume",
  access: "public",
  summary: "Open the conversation behind the link in a mailed reply",
  input: z.object({ thread: z.string().max(200) }),
  output: z.object({ token: z.string(), key: z.string(), agentId: id, conversationId: id }),
});
