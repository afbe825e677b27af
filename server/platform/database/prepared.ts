import type { Db } from "./database";

/**
 * For the few queries that every chat message makes. On PostgreSQL one is then built and planned
 * once for each connection, which halves its time. Its values are `sql.placeholder`s.
 */
export function prepared<Query>(name: string, build: (db: Db) => { prepare(name: string): Query }) {
  const byConnection = new WeakMap<object, Query>();
  return (db: Db) => {
    const query = byConnection.get(db._.session) ?? build(db).prepare(name);
    byConnection.set(db._.session, query);
    return query;
  };
}
