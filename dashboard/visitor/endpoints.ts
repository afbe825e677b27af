// Contracts as types only, which keeps zod out of the public page.
import type { startVisitContract } from "@/shared/contracts/agents/agents";
import type * as files from "@/shared/contracts/conversations/attachments";
import type {
  listMessagesContract,
  markSeenContract,
  rateReplyContract,
  recentMessagesContract,
  resumeThreadContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import type { typingContract } from "@/shared/contracts/conversations/inbox";
import { endpoint } from "@/shared/contracts/endpoint";
import type { saveLeadContract } from "@/shared/contracts/leads/leads";
import type * as visitors from "@/shared/contracts/leads/prove-address";

export const startVisit = endpoint<typeof startVisitContract>("POST", "visitor/start");
export const resumeThread = endpoint<typeof resumeThreadContract>("POST", "visitor/resume");
export const sendMessage = endpoint<typeof sendMessageContract>("POST", "chat/send");
export const sendFile = endpoint<typeof files.sendFileContract>("POST", "chat/sendFile");
export const linkToFile = endpoint<typeof files.attachmentLinkContract>(
  "GET",
  "chat/attachmentLink",
);
export const listMessages = endpoint<typeof listMessagesContract>("GET", "chat/messages");
export const recentMessages = endpoint<typeof recentMessagesContract>("GET", "chat/recentMessages");
export const markSeen = endpoint<typeof markSeenContract>("POST", "chat/markSeen");
export const tellTyping = endpoint<typeof typingContract>("POST", "chat/typing");
export const rateReply = endpoint<typeof rateReplyContract>("POST", "chat/rate");
export const saveLead = endpoint<typeof saveLeadContract>("POST", "agent/saveCustomerLeads");
export const requestCode = endpoint<typeof visitors.requestCodeContract>(
  "POST",
  "visitor/requestCode",
);
export const verifyCode = endpoint<typeof visitors.verifyCodeContract>(
  "POST",
  "visitor/verifyCode",
);
export const readUser = endpoint<typeof visitors.userDetailsContract>("GET", "user/getUserDetails");
