import { badCursor, type PageRequest, toPage } from "@/server/platform/database/paging";

/** For a list in order of urgency, where a row has no lasting position to page from. */
export function byOffset({ limit, cursor = "0" }: PageRequest) {
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  const offset = Number(cursor);
  return {
    offset,
    limit: limit + 1,
    toPage: <Row>(rows: Row[]) => toPage(rows, limit, () => String(offset + limit)),
  };
}
