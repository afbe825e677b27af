import { ApiError } from "@/shared/client/client";
import { connectLive, type LiveConnection, type LiveState } from "@/shared/client/live";
import { createOutbox } from "@/shared/client/outbox";
import { createStore } from "@/shared/client/store";
import { completeUpTo, mergeMessages } from "@/shared/client/thread";
import { createTyping } from "@/shared/client/typing";
import type { Message, Rating } from "@/shared/contracts/conversations/conversations";
import type { Contact } from "@/shared/contracts/leads/leads";
import { browserZone } from "@/shared/scheduling/words";
import {
  linkToFile,
  listMessages,
  markSeen,
  rateReply,
  recentMessages,
  saveLead,
  sendFile,
  sendMessage,
  tellTyping,
} from "./endpoints";
import { shelfAt } from "./storage";
import { keepVisit } from "./visit";
import { takeWish } from "./wish";

interface ChatState {
  /** The latest, and whichever earlier ones were asked for. */
  messages: Message[];
  /** Whether a person held the chat when its latest messages were read. Unset until then. */
  wasHeld?: boolean;
  /** What a model has written so far, by the `seq` of the message that it is answering. */
  drafts: Record<number, string>;
  live: LiveState;
  /** A returning visitor's earlier messages are on their way. */
  isRecalling?: boolean;
  /** Why the earlier messages could not be read. */
  error?: unknown;
}

export type Chat = ReturnType<typeof openChat>;

/** A visitor's side of one conversation, kept in step with the server. */
export function openChat(agentId: string) {
  const visits = keepVisit(agentId);
  let contact: Contact | undefined;
  const store = createStore<ChatState>({ messages: [], drafts: {}, live: { status: "idle" } });
  const update = (changes: Partial<ChatState>) => store.set({ ...store.get(), ...changes });
  let connection: LiveConnection | undefined;

  const typing = createTyping(() => {
    const visit = visits.get();
    // A conversation exists only from its first message.
    if (!visit || store.get().messages.length === 0) return undefined;
    return visit.client.call(tellTyping, { conversationId: visit.conversationId });
  });

  function receive(arrived: Message[]) {
    const own = arrived.filter(
      ({ conversationId }) => conversationId === visits.get()?.conversationId,
    );
    if (own.length > 0) visits.noteThread();
    update({ messages: mergeMessages(store.get().messages, own) });
  }

  async function catchUp() {
    const visit = visits.get();
    if (!visit) return;
    const { client, conversationId } = visit;
    try {
      const isOpening = store.get().wasHeld === undefined;
      if (isOpening) {
        const { messages, heldBy } = await client.call(recentMessages, { conversationId });
        if (conversationId !== visits.get()?.conversationId) return;
        receive(messages);
        update({ wasHeld: heldBy === "person" });
      }
      const { messages } = store.get();
      const after = completeUpTo(messages);
      // Even a thread that has just opened has a gap, if the socket brought a later message first.
      if (!isOpening || after !== messages.at(-1)?.seq)
        receive(await client.all(listMessages, { conversationId, after }));
      update({ error: undefined, isRecalling: false });
    } catch (error) {
      // A conversation exists only from its first message, and a lost visit starts again by itself.
      if (!(error instanceof ApiError && [401, 404].includes(error.status))) update({ error });
    }
  }

  function follow() {
    connection?.close();
    const visit = visits.get();
    update({ messages: [], wasHeld: undefined, drafts: {}, isRecalling: visit?.isReturning });
    connection =
      visit &&
      connectLive(visit.client, {
        onSignedOut: visits.forget,
        onEvent({ name, payload }) {
          if (name === "chatDraft" && payload.conversationId === visit.conversationId)
            update({ drafts: { ...store.get().drafts, [payload.answersSeq]: payload.content } });
          if (name === "chatTyping") typing.heard(payload.conversationId === visit.conversationId);
          if (name !== "chatUpdated") return;
          if (payload.sender === "member") typing.heard(false);
          receive([payload]);
          if (completeUpTo(store.get().messages) < payload.seq) void catchUp();
        },
        onState(live) {
          update({ live });
          // Also after each failed attempt, so that the chat works where sockets are blocked.
          const hasThread = visit.isReturning || store.get().messages.length > 0;
          if (hasThread && (live.status === "connected" || live.error)) void catchUp();
        },
      });
    if (visit?.isReturning) void catchUp();
  }

  const outbox = createOutbox(
    async (message) => {
      const { client, conversationId } = await visits.ensure();
      // Noted first, since the message may be stored and its reply never arrive.
      visits.noteThread();
      const sent = { ...message, agentId, conversationId, userTimezone: browserZone() };
      const stored = await connection?.call(sendMessage, sent);
      if (stored) return receive([stored]);
      receive([await client.call(sendMessage, sent)]);
      // The answer to a first message can be stored before the socket has joined.
      void catchUp();
    },
    shelfAt(`frontdesk:unsent:${agentId}`),
  );

  follow();
  visits.subscribe(() => {
    follow();
    // The visit may have been erased, and sending by ourselves would start another.
    if (!visits.get()) outbox.holdAll();
  });
  addEventListener("online", outbox.resume);

  const wish = takeWish(agentId);
  if (wish) outbox.send(wish);

  const thread = new URLSearchParams(location.hash.slice(1)).get("thread");
  if (thread) {
    history.replaceState(null, "", location.pathname + location.search);
    visits.resume(thread).catch((error: unknown) => update({ error }));
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    outbox,
    draft: shelfAt<string>(`frontdesk:draft:${agentId}`),
    typing,
    /** For a card that makes calls as this visitor. */
    visit: visits.ensure,
    reconnect: () => connection?.retry(),

    loadEarlier: async (before: number) => {
      const { client, conversationId } = await visits.ensure();
      receive((await client.call(recentMessages, { conversationId, before })).messages);
    },

    sendFile: async (message: { messageId: string; content: string; file: File }) => {
      const { client, conversationId } = await visits.ensure();
      receive([await client.call(sendFile, { ...message, agentId, conversationId })]);
      void catchUp();
    },

    linkToFile: async (attachmentId: string) => {
      const { client, conversationId } = await visits.ensure();
      return (await client.call(linkToFile, { conversationId, attachmentId })).path;
    },

    /** What they gave on the lead card, since this page opened. */
    leftContact: () => contact,

    async leaveContact(newLead: Contact, marketingConsent: boolean) {
      const { client, conversationId } = await visits.ensure();
      await client.call(saveLead, {
        agentId,
        newLead,
        marketingConsent,
        sessionId: conversationId,
      });
      contact = newLead;
      await catchUp();
    },

    async rate(seq: number, rating: Rating) {
      const { client, conversationId } = await visits.ensure();
      await client.call(rateReply, { conversationId, seq, rating });
    },

    /** If this is lost, the worst that follows is a mail about a reply that they have read. */
    reportSeen: (seq: number) => {
      const visit = visits.get();
      visit?.client
        .call(markSeen, { conversationId: visit.conversationId, seq })
        .catch(() => undefined);
    },
  };
}
