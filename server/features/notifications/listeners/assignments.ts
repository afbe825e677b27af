import { findAgent } from "@/server/features/agents/find-agent";
import { chatAssigned } from "@/server/features/conversations/events";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { visitorName } from "@/server/features/conversations/present";
import { listenTo } from "@/server/platform/jobs/job";
import { notifyMember } from "../notify-team";

export default [
  listenTo(chatAssigned, {
    name: "notifications.chat-assigned",
    lane: "quick",
    run: ({ transact }, { conversationId, assigneeId, byName, at }) =>
      transact(async (tx) => {
        const conversation = await lockConversation(tx, conversationId);
        const agent = conversation && (await findAgent(tx, conversation.agentId));
        if (!agent || conversation.assigneeId !== assigneeId) return;
        await notifyMember(tx, agent, assigneeId, {
          agentId: agent.id,
          conversationId,
          subject: `assigned:${conversationId}:${at}`,
          // No later than any message, so that opening the chat reads it.
          version: 1,
          type: "chat",
          title: `${byName} assigned you a chat`,
          message: `${visitorName(conversation)}: ${conversation.preview}`,
        });
      }),
  }),
];
