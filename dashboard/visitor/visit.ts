import { type Client, createClient } from "@/shared/client/client";
import { createStore } from "@/shared/client/store";
import { newUuid } from "@/shared/client/uuid";
import { readCampaign } from "./campaign";
import { resumeThread, startVisit } from "./endpoints";
import { isFirstTab, NEWS_MS } from "./first-tab";
import { discard, recall, remember } from "./storage";

interface SavedVisit {
  token: string;
  key: string;
  conversationId: string;
  /** They have only booked or ordered, so the server has no conversation by that id yet. */
  hasNoThread?: boolean;
}

export interface Visit {
  client: Client;
  conversationId: string;
  /** They wrote elsewhere or earlier, so there may be messages to read. */
  isReturning: boolean;
}

function createKeeper(agentId: string) {
  const storageKey = `frontdesk:visit:${agentId}`;
  const anonymous = createClient({ baseUrl: "" });
  const store = createStore<Visit | undefined>(undefined);
  let starting: Promise<Visit> | undefined;
  /** A link's visit, in case the one that this browser holds turns out to have ended. */
  let spare: SavedVisit | undefined;

  function adopt({ token, key, conversationId, hasNoThread }: SavedVisit) {
    const visit = {
      conversationId,
      isReturning: !hasNoThread,
      client: createClient({ baseUrl: "", credentials: { token, key }, onSignedOut: forget }),
    };
    store.set(visit);
    return visit;
  }

  function save({ token, key, conversationId, hasNoThread }: SavedVisit) {
    const saved = { token, key, conversationId, hasNoThread };
    remember(storageKey, saved);
    return adopt(saved);
  }

  function forget() {
    const next = spare;
    spare = undefined;
    if (next) return void save(next);
    discard(storageKey);
    store.set(undefined);
  }

  function restore() {
    const saved = recall<SavedVisit>(storageKey);
    if (saved) adopt(saved);
  }

  /** Two tabs may start together, and must end up with one visit or one of them loses its thread. */
  const letFirstTabSave = () =>
    new Promise<void>((resolve) => {
      const goOn = () => {
        stopListening();
        resolve();
      };
      const stopListening = store.subscribe(goOn);
      setTimeout(goOn, NEWS_MS);
      void isFirstTab(storageKey).then((isFirst) => isFirst && goOn());
    });

  async function start() {
    const credentials = await anonymous.call(startVisit, { agentId, utm: readCampaign() });
    if (!store.get()) await letFirstTabSave();
    return store.get() ?? save({ ...credentials, conversationId: newUuid(), hasNoThread: true });
  }

  restore();
  addEventListener("storage", ({ key }) => key === storageKey && restore());

  return {
    get: store.get,
    subscribe: store.subscribe,
    forget,
    ensure: async () =>
      starting ?? store.get() ?? (starting = start().finally(() => (starting = undefined))),
    /** From now on, another page has a conversation to read. */
    noteThread() {
      const saved = recall<SavedVisit>(storageKey);
      if (saved?.hasNoThread) remember(storageKey, { ...saved, hasNoThread: false });
    },
    /** Takes up the conversation behind the link in a mail. */
    async resume(thread: string) {
      const resumed = await anonymous.call(resumeThread, { thread });
      // The visit that began the thread outlasts a change of address, which a link's does not.
      if (store.get()?.conversationId === resumed.conversationId) spare = resumed;
      else if (resumed.agentId === agentId) save(resumed);
    },
  };
}

/** The chat and its cards share one, so that they are one visitor even where storage is blocked. */
const keepers = new Map<string, ReturnType<typeof createKeeper>>();

/** Who this browser is to one agent. Nobody, until they first write; after that, on every page and tab. */
export function keepVisit(agentId: string) {
  const keeper = keepers.get(agentId) ?? createKeeper(agentId);
  keepers.set(agentId, keeper);
  return keeper;
}
