import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button";
import { ErrorState, Failure, SkeletonRows } from "./states";

interface Props<Row> {
  query: UseInfiniteQueryResult<Row[]>;
  /** "Loading leads" */
  loadingLabel: string;
  /** "Failed to fetch customer leads" */
  failureTitle: string;
  empty: ReactNode;
  children: (rows: Row[]) => ReactNode;
}

/** The states of any list from the server. A failure never looks like an empty list. */
export function PagedList<Row>({ query, loadingLabel, failureTitle, empty, children }: Props<Row>) {
  if (query.isPending) return <SkeletonRows label={loadingLabel} />;
  if (query.isLoadingError)
    return <ErrorState title={failureTitle} error={query.error} onRetry={query.refetch} />;

  // After a failed refresh, the rows already loaded stay on screen.
  return (
    <>
      {query.error && (
        <div className="p-3">
          <Failure title={failureTitle} error={query.error} />
        </div>
      )}
      {query.data.length === 0 ? empty : children(query.data)}
      {query.hasNextPage && (
        <div className="flex justify-center p-3">
          <Button
            size="small"
            isBusy={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            Show more
          </Button>
        </div>
      )}
    </>
  );
}
