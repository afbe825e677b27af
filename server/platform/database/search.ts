import { sql, type SQLWrapper } from "drizzle-orm";
import { index } from "drizzle-orm/pg-core";

/** `text` holds `search` somewhere, in any case. `%` and `_` are ordinary characters. */
export const contains = (text: SQLWrapper, search: string) =>
  sql`${text} ilike ${`%${search.replace(/[\\%_]/g, "\\$&")}%`}`;

/** Several values as one text to search. Unlike `concat_ws`, this can be indexed. */
export const joined = (...values: SQLWrapper[]) =>
  sql`(${sql.join(
    values.map((value) => sql`coalesce(${value}, '')`),
    sql` || ' ' || `,
  )})`;

/** Serves `contains` on the same text, for searches of three characters or more. */
export const searchIndex = (name: string, text: SQLWrapper) =>
  index(name).using("gin", sql`${text} gin_trgm_ops`);
