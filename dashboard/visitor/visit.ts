import { type Client, createClient } from "@/shared/client/client";
import { createStore } from "@/shared/store";
import { newUuid } from "@/shared/uuid";
import { readCampaign } from "./campaign";
import { resumeThread, startVisit } from "./endpoints";
import { discard, recall, remember } from "./storage";

interface SavedVisit {
  token: string;
  key: string;
  conversationId: string;
}

export interface Visit {
  client: Client;
  conversationId: string;
  /** It began elsewhere or earlier, so there may be messages to read. */
  isReturning: boolean;
}

function createKeeper(agentId: string) {
  const storageKey = `frontdesk:visit:${agentId}`;
  const anonymous = createClient({ baseUrl: "" });
  const store = createStore<Visit | undefined>(undefined);
  let starting: Promise<Visit> | undefined;

  function adopt({ conversationId, ...credentials }: SavedVisit, isReturning: boolean) {
    const visit = {
      conversationId,
      isReturning,
      client: createClient({ baseUrl: "", credentials, onSignedOut: forget }),
    };
    store.set(visit);
    return visit;
  }

  function save({ token, key, conversationId }: SavedVisit, isReturning: boolean) {
    remember(storageKey, { token, key, conversationId });
    return adopt({ token, key, conversationId }, isReturning);
  }

  function forget() {
    discard(storageKey);
    store.set(undefined);
  }

  function restore() {
    const saved = recall<SavedVisit>(storageKey);
    if (saved) adopt(saved, true);
  }

  async function start() {
    return save(
      {
        ...(await anonymous.call(startVisit, { agentId, utm: readCampaign() })),
        conversationId: newUuid(),
      },
      false,
    );
  }

  restore();
  addEventListener("storage", ({ key }) => key === storageKey && restore());

  return {
    get: store.get,
    subscribe: store.subscribe,
    forget,
    ensure: async () => store.get() ?? (starting ??= start().finally(() => (starting = undefined))),
    /** Takes up the conversation behind the link in a mail. */
    async resume(thread: string) {
      const resumed = await anonymous.call(resumeThread, { thread });
      if (resumed.agentId === agentId) save(resumed, true);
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
