import { QueryClientProvider, useQuery } from "@tanstack/react-query";
import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from "react";
import { ConnectionBanner } from "@/components/chat/connection-banner";
import type { LiveConnection, LiveListeners, LiveState } from "@/shared/client/live";
import { profileContract } from "@/shared/contracts/accounts/sessions";
import type { LiveEvent } from "@/shared/contracts/live";
import { createLiveRefresher } from "./live-refresh";
import { createQueryClient } from "./queries";
import { type Session, SessionContext } from "./session";

const LiveContext = createContext<{ state: LiveState; retry?: () => void }>({
  state: { status: "idle" },
});

type Hearer = (event: LiveEvent) => void;
const HearersContext = createContext(new Set<Hearer>());

interface Props {
  session: Session;
  /** The dashboard opens a socket; the extension's views listen through its background worker. */
  listen: (listeners: LiveListeners) => Omit<LiveConnection, "call">;
  children: ReactNode;
}

/** All that the shared components need: a client, a query cache, and live events to refresh it. */
export function SessionProvider({ session, listen, children }: Props) {
  const [queryClient] = useState(createQueryClient);
  const [hearers] = useState(() => new Set<Hearer>());
  const [live, setLive] = useState<{ state: LiveState; retry?: () => void }>({
    state: { status: "idle" },
  });

  // A role or a team's name can change while the page is open.
  const { client } = session;
  const { data: profile } = useQuery(
    {
      queryKey: [profileContract.path],
      queryFn: ({ signal }) => client.call(profileContract, {}, { signal }),
      initialData: session.profile,
      meta: { refreshOn: ({ name }) => name === "teamChanged" },
    },
    queryClient,
  );
  const current = useMemo(() => ({ client, profile }), [client, profile]);

  useEffect(() => {
    const refresh = createLiveRefresher(queryClient);
    const connection = listen({
      onEvent(event) {
        refresh.after(event);
        for (const hear of hearers) hear(event);
      },
      onState(state) {
        setLive({ state, retry: () => connection.retry() });
        if (state.status === "connected") refresh.everything();
      },
    });
    return connection.close;
  }, [listen, queryClient, hearers]);

  return (
    <SessionContext value={current}>
      <LiveContext value={live}>
        <HearersContext value={hearers}>
          <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
        </HearersContext>
      </LiveContext>
    </SessionContext>
  );
}

/** For an event that changes no stored data. Any other belongs in a query's `refreshOn`. */
export function useLiveEvents(onEvent: Hearer) {
  const hearers = use(HearersContext);
  const onHeard = useEffectEvent(onEvent);
  useEffect(() => {
    const hear: Hearer = (event) => onHeard(event);
    hearers.add(hear);
    return () => void hearers.delete(hear);
  }, [hearers]);
}

export function LiveBanner() {
  const { state, retry } = use(LiveContext);
  return <ConnectionBanner state={state} onRetry={retry} />;
}
