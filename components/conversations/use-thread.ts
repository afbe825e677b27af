import { type QueryClient, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { type RefreshOn, useCall } from "@/components/session/queries";
import { type Session, useClient, useSession } from "@/components/session/session";
import type { Client } from "@/shared/client/client";
import { createOutbox, type Outbox } from "@/shared/client/outbox";
import { completeUpTo, mergeMessages } from "@/shared/client/thread";
import { channelThreadContract } from "@/shared/contracts/channels";
import {
  attachmentLinkContract,
  replyWithFileContract,
} from "@/shared/contracts/conversations/attachments";
import {
  getConversationContract,
  listMessagesContract,
  type Message,
  recentMessagesContract,
  replyContract,
} from "@/shared/contracts/conversations/conversations";
import { listNotesContract } from "@/shared/contracts/conversations/inbox";
import { forgetOldUnsent, listChatsWithUnsentReplies, unsentShelf } from "./unsent";

const messagesKey = (conversationId: string) => [listMessagesContract.path, { conversationId }];

const heldMessages = (queryClient: QueryClient, conversationId: string) =>
  queryClient.getQueryData<Message[]>(messagesKey(conversationId)) ?? [];

const onChangeTo =
  (conversationId: string): RefreshOn =>
  ({ name, payload }) =>
    (name === "chatUpdated" || name === "chatChanged") && payload.conversationId === conversationId;

export const useConversation = (conversationId: string) =>
  useCall(getConversationContract, { conversationId }, onChangeTo(conversationId));

export const useNotes = (conversationId: string) =>
  useCall(listNotesContract, { conversationId }, onChangeTo(conversationId));

export function useChannelThread(conversationId: string, hasChannel = true) {
  const client = useClient();
  const isOfChat = onChangeTo(conversationId);
  return useQuery({
    queryKey: [channelThreadContract.path, { conversationId }],
    queryFn: ({ signal }) => client.call(channelThreadContract, { conversationId }, { signal }),
    enabled: hasChannel,
    meta: { refreshOn: (event) => isOfChat(event) || event.name === "channelsUpdated" },
  }).data;
}

export function useFiles(conversationId: string) {
  const [client, queryClient] = [useClient(), useQueryClient()];
  return {
    linkTo: async (attachmentId: string) =>
      client.baseUrl +
      (await client.call(attachmentLinkContract, { conversationId, attachmentId })).path,
    send: async (message: { messageId: string; content: string; file: File }) =>
      noteReply(
        queryClient,
        await client.call(replyWithFileContract, { ...message, conversationId }),
      ),
  };
}

/** A thread that has not been opened stays so, or it would open at these alone. */
const addToThread = (queryClient: QueryClient, conversationId: string, arrived: Message[]) =>
  queryClient.setQueryData<Message[]>(
    messagesKey(conversationId),
    (held) => held && mergeMessages(held, arrived),
  );

function noteReply(queryClient: QueryClient, stored: Message) {
  const { conversationId } = stored;
  addToThread(queryClient, conversationId, [stored]);
  void queryClient.invalidateQueries({ queryKey: [getConversationContract.path] });
  void queryClient.invalidateQueries({ queryKey: messagesKey(conversationId) });
}

/** Opens at the latest messages. A refetch asks only for what came after those already held. */
export function useMessages(conversationId: string) {
  const client = useClient();
  return useQuery({
    queryKey: messagesKey(conversationId),
    async queryFn({ client: queryClient, signal }) {
      const after = completeUpTo(heldMessages(queryClient, conversationId));
      const arrived = after
        ? await client.all(listMessagesContract, { conversationId, after }, { signal })
        : (await client.call(recentMessagesContract, { conversationId }, { signal })).messages;
      return mergeMessages(heldMessages(queryClient, conversationId), arrived);
    },
    meta: { refreshOn: onChangeTo(conversationId) },
  });
}

export function useEarlierMessages(conversationId: string) {
  const [client, queryClient] = [useClient(), useQueryClient()];
  return async (before: number) => {
    const { messages } = await client.call(recentMessagesContract, { conversationId, before });
    addToThread(queryClient, conversationId, messages);
  };
}

/** Outside React, so that a reply keeps going, or waits for Retry, while another thread is open. */
const outboxes = new WeakMap<Client, Map<string, Outbox>>();

function outboxFor({ client, profile }: Session, queryClient: QueryClient, conversationId: string) {
  const byConversation = outboxes.get(client) ?? new Map<string, Outbox>();
  const outbox =
    byConversation.get(conversationId) ??
    createOutbox(
      async (reply) =>
        noteReply(queryClient, await client.call(replyContract, { ...reply, conversationId })),
      unsentShelf(profile.email, "outbox", conversationId),
    );
  outboxes.set(client, byConversation.set(conversationId, outbox));
  return outbox;
}

export const useOutbox = (conversationId: string) =>
  outboxFor(useSession(), useQueryClient(), conversationId);

/** Sends on the replies that a reload interrupted, whichever chat is open. */
export function useInterruptedReplies() {
  const [session, queryClient] = [useSession(), useQueryClient()];
  useEffect(() => {
    forgetOldUnsent();
    for (const conversationId of listChatsWithUnsentReplies(session.profile.email))
      outboxFor(session, queryClient, conversationId);
  }, [session, queryClient]);
}
