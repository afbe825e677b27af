import { QueryClientProvider } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { ConnectionBanner } from "@/components/chat/connection-banner";
import type { LiveConnection, LiveListeners, LiveState } from "@/shared/client/live";
import { createLiveRefresher } from "./live-refresh";
import { createQueryClient } from "./queries";
import { type Session, SessionContext } from "./session";

const LiveContext = createContext<{ state: LiveState; retry?: () => void }>({
  state: { status: "idle" },
});

interface Props {
  session: Session;
  /** The dashboard opens a socket; the extension's views listen through its background worker. */
  listen: (listeners: LiveListeners) => LiveConnection;
  children: ReactNode;
}

/** All that the shared components need: a client, a query cache, and live events to refresh it. */
export function SessionProvider({ session, listen, children }: Props) {
  const [queryClient] = useState(createQueryClient);
  const [live, setLive] = useState<{ state: LiveState; retry?: () => void }>({
    state: { status: "idle" },
  });

  useEffect(() => {
    const refresh = createLiveRefresher(queryClient);
    const connection = listen({
      onEvent: refresh.after,
      onState(state) {
        setLive({ state, retry: () => connection.retry() });
        if (state.status === "connected") refresh.everything();
      },
    });
    return connection.close;
  }, [listen, queryClient]);

  return (
    <SessionContext value={session}>
      <LiveContext value={live}>
        <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
      </LiveContext>
    </SessionContext>
  );
}

export function LiveBanner() {
  const { state, retry } = use(LiveContext);
  return <ConnectionBanner state={state} onRetry={retry} />;
}
