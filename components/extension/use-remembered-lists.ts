import { dehydrate, hydrate, type Query, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { listAgentsContract } from "@/shared/contracts/agents";
import { listConversationsContract } from "@/shared/contracts/conversations";
import { type Connection, rememberedListsItem } from "./storage";

/** What the first screen needs: the agents, and each one's open chats. */
function isRemembered({ queryKey: [path, input], state }: Query) {
  const isOpenChats =
    path === listConversationsContract.path && (input as { filter?: string }).filter === "open";
  return state.status === "success" && (isOpenChats || path === listAgentsContract.path);
}

/** Shows the lists as they last were until the server answers, whose word always replaces them. */
export function useRememberedLists({ token }: Connection) {
  const queryClient = useQueryClient();
  useEffect(() => {
    void rememberedListsItem.getValue().then((stored) => {
      if (stored?.token === token) hydrate(queryClient, stored.lists);
    });
    return queryClient.getQueryCache().subscribe((event) => {
      if (
        event.type !== "updated" ||
        event.action.type !== "success" ||
        !isRemembered(event.query as Query)
      )
        return;
      const { queries } = dehydrate(queryClient, { shouldDehydrateQuery: isRemembered });
      // Dated long ago, so that they are refetched at once and never overwrite a reply.
      const stale = queries.map((query) => ({
        ...query,
        meta: undefined,
        state: { ...query.state, dataUpdatedAt: 1 },
      }));
      void rememberedListsItem.setValue({ token, lists: { queries: stale, mutations: [] } });
    });
  }, [queryClient, token]);
}
