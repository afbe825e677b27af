import { z } from "zod";
import { defineContract, defineListContract } from "./contract";
import { id, instant, nothing, orBlank } from "./fields";

declare module "./live" {
  interface LiveEvents {
    supportUpdated: { clientId: string };
  }
}

export const MOST_SUPPORT_CHARACTERS = 5000;

/** `clientId` is an account. Only the operator may name another's thread. */
const thread = { clientId: orBlank(id), teamId: orBlank(id) };
const inDashboard = { access: "member", needsDashboardSession: true } as const;

const supportMessageSchema = z.object({
  messageId: id,
  seq: z.int(),
  isFromOperator: z.boolean(),
  content: z.string(),
  createdAt: instant,
});
export type SupportMessage = z.output<typeof supportMessageSchema>;

export const listSupportMessagesContract = defineListContract({
  ...inDashboard,
  path: "admin/getAdminSupportLogs",
  summary: "A person's thread with this server's operator, newest first",
  input: z.object(thread),
  row: supportMessageSchema,
});

export const sendSupportMessageContract = defineContract({
  ...inDashboard,
  method: "POST",
  path: "admin/updateChatLog",
  summary: "Post to a support thread. Repeating a `messageId` posts it once",
  input: z.object({
    ...thread,
    messageId: orBlank(id),
    content: z
      .string()
      .trim()
      .min(1, "Write a message first.")
      .max(MOST_SUPPORT_CHARACTERS, `A message can have ${MOST_SUPPORT_CHARACTERS} characters.`),
  }),
  output: supportMessageSchema,
});

export const markSupportReadContract = defineContract({
  ...inDashboard,
  method: "POST",
  path: "admin/markSupportRead",
  summary: "Mark a support thread read, up to the message numbered `seq`",
  input: z.object({ ...thread, seq: z.int32().positive() }),
  output: nothing,
});

const supportThreadSchema = z.object({
  clientId: id,
  email: z.string(),
  name: z.string().nullable(),
  lastMessage: z.string(),
  lastMessageAt: instant,
  isAnswered: z.boolean(),
  unread: z.boolean(),
});
export type SupportThread = z.output<typeof supportThreadSchema>;

export const listSupportThreadsContract = defineListContract({
  path: "operator/listSupportThreads",
  access: "operator",
  summary: "Every support thread, the latest first",
  input: z.object({}),
  row: supportThreadSchema,
});
