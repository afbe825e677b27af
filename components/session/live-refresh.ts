import type { Query, QueryClient } from "@tanstack/react-query";
import type { LiveEvent } from "@/shared/contracts/live";

const LEAST_GAP_MS = 100;

type IsStale = (query: Query) => boolean;

/** Such as a page's capture. `query.isStatic()` says no until the first result has come. */
const isReadOnce = ({ observers }: Query) =>
  observers.some(({ options }) => options.staleTime === "static");

/** Refetches what live events make stale, one round at a time, so a burst cannot starve a query. */
export function createLiveRefresher(queryClient: QueryClient) {
  let waiting: IsStale[] = [];
  let isRefreshing = false;

  async function refresh(isStale: IsStale) {
    waiting.push(isStale);
    if (isRefreshing) return;
    isRefreshing = true;
    while (waiting.length > 0) {
      const round = waiting;
      waiting = [];
      const predicate: IsStale = (query) => !isReadOnce(query) && round.some((each) => each(query));
      // A first load that is under way may have read the state before the event.
      await queryClient.cancelQueries({ predicate, type: "active" });
      await queryClient.invalidateQueries({ predicate });
      await new Promise((resolve) => setTimeout(resolve, LEAST_GAP_MS));
    }
    isRefreshing = false;
  }

  return {
    after: (event: LiveEvent) => void refresh((query) => query.meta?.refreshOn?.(event) ?? false),
    /** On connecting, since events sent while away are not replayed. */
    everything: () => void refresh(() => true),
  };
}
