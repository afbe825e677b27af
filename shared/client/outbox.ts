import { messageOf } from "@/shared/errors";
import { createStore } from "@/shared/store";
import { newUuid } from "@/shared/uuid";

export interface Outgoing {
  messageId: string;
  content: string;
  failure?: string;
}

export type Outbox = ReturnType<typeof createOutbox>;

/** Messages on their way, sent in order. One that fails stays, with its text, until it is retried. */
export function createOutbox(deliver: (message: Outgoing) => Promise<unknown>) {
  const store = createStore<Outgoing[]>([]);
  let queue = Promise.resolve();

  const discard = (messageId: string) =>
    store.set(store.get().filter((each) => each.messageId !== messageId));

  const replace = (message: Outgoing) =>
    store.set(store.get().map((each) => (each.messageId === message.messageId ? message : each)));

  /** The id stays the same, so a message that did arrive is not stored twice. */
  function retry({ messageId, content }: Outgoing) {
    replace({ messageId, content });
    queue = queue
      .then(() => deliver({ messageId, content }))
      .then(
        () => discard(messageId),
        (error: unknown) => replace({ messageId, content, failure: messageOf(error) }),
      );
  }

  function send(content: string) {
    const message = { messageId: newUuid(), content };
    store.set([...store.get(), message]);
    retry(message);
  }

  return { get: store.get, subscribe: store.subscribe, send, retry, discard };
}
