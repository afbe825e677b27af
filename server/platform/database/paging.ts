import { desc, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Page } from "@/shared/contracts/endpoint";
import { invalidInput } from "@/shared/errors";

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export const badCursor = () => invalidInput("cursor: use the nextCursor of the page before.");

/** Makes a page from a query that asked for one row more than `limit`. */
export function toPage<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => string): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), nextCursor: last && cursorOf(last) };
}

const positionSchema = z.tuple([z.iso.datetime(), z.uuid()]);

function olderThan(cursor: string, time: PgColumn, id: PgColumn) {
  const position = positionSchema.safeParse(cursor.split("_"));
  if (!position.success) throw badCursor();
  const [lastTime, lastId] = position.data;
  return sql`(${time}, ${id}) < (${lastTime}::timestamptz, ${lastId}::uuid)`;
}

/** Pages by position rather than offset, so a late page costs no more than the first. */
export function newestFirst(time: PgColumn, id: PgColumn, { limit, cursor }: PageRequest) {
  return {
    where: cursor ? olderThan(cursor, time, id) : undefined,
    order: [desc(time), desc(id)],
    limit: limit + 1,
    toPage: <Row>(rows: Row[], positionOf: (row: Row) => [time: Date, id: string]) =>
      toPage(rows, limit, (row) => {
        const [rowTime, rowId] = positionOf(row);
        return `${rowTime.toISOString()}_${rowId}`;
      }),
  };
}
