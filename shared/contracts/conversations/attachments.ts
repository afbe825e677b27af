import { z } from "zod";
import { defineContract } from "../contract";
import { id } from "../fields";
import { conversationKey, messageSchema, newMessage } from "./conversations";

const fileMessage = newMessage.extend({
  file: z.file("Choose a file first."),
  content: z.string().trim().default(""),
});

export const sendFileContract = defineContract({
  method: "POST",
  path: "chat/sendFile",
  access: "visitor",
  files: { file: "attachment" },
  summary: "Add a visitor's photo, PDF or voice note, with or without words. It goes to the team",
  input: fileMessage.extend({ agentId: id }),
  output: messageSchema,
});

export const replyWithFileContract = defineContract({
  method: "POST",
  path: "chat/replyWithFile",
  access: "member",
  files: { file: "attachment" },
  summary: "Reply in person with a photo, PDF or voice note",
  input: fileMessage,
  output: messageSchema,
});

export const attachmentLinkContract = defineContract({
  method: "GET",
  path: "chat/attachmentLink",
  access: "visitor",
  summary: "The path at which a conversation's attachment can be fetched for the next hour",
  input: conversationKey.extend({ attachmentId: id }),
  output: z.object({ path: z.string() }),
});
