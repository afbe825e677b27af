import { useActiveAgent } from "@/components/agents/use-agents";
import { useList } from "@/components/session/queries";
import {
  type ConversationFilter,
  listConversationsContract,
} from "@/shared/contracts/conversations";

export function useConversations(filter: ConversationFilter) {
  const { agentId } = useActiveAgent();
  return useList(
    listConversationsContract,
    { agentId, filter },
    ({ name, payload }) =>
      name === "notificationsRead" || (name === "chatUpdated" && payload.agentId === agentId),
  );
}
