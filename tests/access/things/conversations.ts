import { randomUUID } from "node:crypto";
import { sendFileContract } from "@/shared/contracts/conversations/attachments";
import { addNoteContract, saveReplyContract } from "@/shared/contracts/conversations/inbox";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { openChat } from "@/tests/support/chat";
import type { MakeThings } from "../thing";

export default (async ({ server, owner, agentId, secret }) => {
  const chat = await openChat(server, agentId);
  await chat.ask(`I am ${secret}`);
  await chat.leave({ name: secret, email: "client@example.com" });
  const file = new File(["%PDF-1.4"], `${secret}.pdf`);
  const { attachments } = await chat.visitor.call(sendFileContract, {
    ...chat.key,
    agentId,
    messageId: randomUUID(),
    file,
  });
  const noteId = randomUUID();
  await owner.call(addNoteContract, { ...chat.key, noteId, content: secret });
  await owner.call(saveReplyContract, { agentId, shortcut: "hours", content: secret });
  await server.settled();
  const leadId = (await owner.all(listLeadsContract, { agentId }))[0]?.leadId ?? "";
  return {
    noteId,
    attachmentId: attachments[0].attachmentId,
    conversationId: chat.conversationId,
    sessionId: chat.conversationId,
    leadId,
    otherLeadId: leadId,
    notificationId: (await owner.all(listNotificationsContract, {}))[0]?.notificationId ?? "",
  };
}) satisfies MakeThings;
