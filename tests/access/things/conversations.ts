import { listLeadsContract } from "@/shared/contracts/leads";
import { listNotificationsContract } from "@/shared/contracts/notifications";
import { openChat } from "@/tests/support/chat";
import type { MakeThings } from "../thing";

export default (async ({ server, owner, agentId, secret }) => {
  const chat = await openChat(server, agentId);
  await chat.ask(`I am ${secret}`);
  await chat.leave({ name: secret, email: "client@example.com" });
  await server.settled();
  return {
    conversationId: chat.conversationId,
    sessionId: chat.conversationId,
    leadId: (await owner.all(listLeadsContract, { agentId }))[0]?.leadId ?? "",
    notificationId: (await owner.all(listNotificationsContract, {}))[0]?.notificationId ?? "",
  };
}) satisfies MakeThings;
