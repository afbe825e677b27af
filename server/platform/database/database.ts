import type { SQL } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Pool } from "pg";

/** Something to run queries on: the database, or a transaction. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** SQL text that is planned once for each connection, under its name. */
export interface Statement {
  name: string;
  text: string;
  values: unknown[];
}

export interface Database {
  db: Db;
  /** Set on the embedded database, where parties take turns. */
  dbFor?: (party: string) => Db;
  /** Set on PostgreSQL, where other servers may share the data. */
  pool?: Pool;
  /** `last` is asked once `work` is done. What it gives shares the round trip of the commit. */
  transact<Result>(
    work: (tx: Db) => Promise<Result>,
    party: string,
    last: () => Statement | undefined,
  ): Promise<Result>;
  /** Runs SQL text, which may hold several statements when it has no values. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  close(): Promise<void>;
}

/** The row of a statement that always gives one, such as an INSERT with RETURNING. */
export function onlyRow<Row>([row]: Row[]): Row {
  if (!row) throw new Error("The statement returned no row.");
  return row;
}

/** The rows of a statement that the query builder cannot write. Nothing checks their type. */
export const rowsOf = async <Row>(db: Db, statement: SQL) =>
  ((await db.execute(statement)) as { rows: Row[] }).rows;

export async function runStatement<Row>(db: Db, { name, text, values }: Statement) {
  const query = db._.session.prepareQuery({ sql: text, params: values }, undefined, name, false);
  return ((await query.execute()) as { rows: Row[] }).rows;
}

/** What PostgreSQL says to every statement after the one that failed. */
const isAftermath = (error: unknown) =>
  error instanceof Error && (error.cause as { code?: unknown } | undefined)?.code === "25P02";

/**
 * Awaits steps of one transaction that need nothing from each other, so that they share a round
 * trip. All end before the first failure is thrown, or one could run on after the rollback.
 */
export async function together<Steps extends readonly unknown[]>(...steps: Steps) {
  // A query builder runs each time that it is awaited, so each step is awaited once.
  const outcomes = await Promise.allSettled(steps);
  const failures = outcomes.filter((outcome) => outcome.status === "rejected");
  const failure = failures.find(({ reason }) => !isAftermath(reason)) ?? failures[0];
  if (failure) throw failure.reason;
  const values = outcomes.map((outcome) => outcome.status === "fulfilled" && outcome.value);
  return values as { -readonly [Index in keyof Steps]: Awaited<Steps[Index]> };
}
