import { getTableColumns, is, type Placeholder, SQL, sql, type Table } from "drizzle-orm";
import type { Db } from "./database";

/**
 * For the few queries that every chat message makes. One is then built and planned once for each
 * connection, which halves its time. Its values are `sql.placeholder`s.
 */
export function prepared<Query>(name: string, build: (db: Db) => { prepare(name: string): Query }) {
  const byConnection = new WeakMap<object, Query>();
  return (db: Db) => {
    const query = byConnection.get(db._.session) ?? build(db).prepare(name);
    byConnection.set(db._.session, query);
    return query;
  };
}

/** For a prepared INSERT: a placeholder for each column, under the column's name. */
export const placeholdersFor = <Of extends Table>(table: Of) =>
  Object.fromEntries(
    Object.keys(getTableColumns(table)).map((name) => [name, sql.placeholder(name)]),
  ) as Record<keyof Of["$inferSelect"], Placeholder>;

/** Fills `placeholdersFor`. A missing value is its column's default, if that is a constant. */
export function valuesFor<Of extends Table>(table: Of, row: Partial<Of["$inferInsert"]>) {
  const given: Record<string, unknown> = row;
  return Object.fromEntries(
    Object.entries(getTableColumns(table)).map(([name, column]) => [
      name,
      given[name] ?? (is(column.default, SQL) ? null : (column.default ?? null)),
    ]),
  );
}
