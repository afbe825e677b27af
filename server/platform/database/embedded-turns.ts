// One statement or transaction runs on the embedded database at a time, so parties take turns.
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { PGlite, Transaction } from "@electric-sql/pglite";
import { PgDialect } from "drizzle-orm/pg-core";
import { PgliteDatabase, PgliteSession, PgliteTransaction } from "drizzle-orm/pglite";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { createTurns } from "../turns";
import { type Database, type Db, runStatement } from "./database";
import { planOnce } from "./named-statements";

type Query = Parameters<PGlite["query"]>;
type Run = (...query: Query) => Promise<unknown>;

const PARTIES_KEPT = 100;

const dialect = new PgDialect({ casing: "snake_case" });

/** drizzle's session for PGlite ignores a statement's name, so those with one get a session of their own. */
function openSession(plain: Run, named: Run, transaction?: PGlite["transaction"]) {
  // Those two are all that a session calls.
  const over = (query: Run) =>
    new PgliteSession({ query, transaction } as PGlite, dialect, undefined);
  const [session, ofNamed] = [over(plain), over(named)];
  const preparePlain = session.prepareQuery.bind(session);
  session.prepareQuery = (query, fields, name, ...rest) =>
    name
      ? ofNamed.prepareQuery(query, fields, name, ...rest)
      : preparePlain(query, fields, name, ...rest);
  return session;
}

export function shareInTurns(client: PGlite): Omit<Database, "close"> {
  const inTurn = createTurns(1);
  const runNamed = planOnce(client);
  // Without the yield, a run of queries would keep every other request from even being read.
  const run = <Result>(party: string, work: () => Promise<Result>) =>
    inTurn(party, () => yieldToEventLoop().then(work));

  // A query that is built once stays with its session, so the sessions are kept.
  const handles = new LRUCache<string, PgliteDatabase>({
    max: PARTIES_KEPT,
    memoMethod: (party) =>
      new PgliteDatabase(
        dialect,
        openSession(
          (...query) => run(party, () => client.query(...query)),
          (...query) => run(party, () => runNamed(...query)),
          (work) => run(party, () => client.transaction(work)),
        ),
        undefined,
      ),
  });

  let open: Transaction | undefined;
  const oneAtATime = pLimit(1);
  const inOpen = (query: (tx: Transaction) => Promise<unknown>) =>
    oneAtATime(() => {
      if (!open) throw new Error("The transaction has ended.");
      return query(open);
    });
  const ofTransactions = openSession(
    (...query) => inOpen((tx) => tx.query(...query)),
    (...query) => inOpen(() => runNamed(...query)),
  );

  return {
    db: handles.memo(""),
    dbFor: (party) => handles.memo(party),
    transact: (work, party, last) =>
      run(party, () =>
        client.transaction(async (begun) => {
          open = begun;
          try {
            const tx: Db = new PgliteTransaction(dialect, ofTransactions, undefined);
            const result = await work(tx);
            const statement = last();
            if (statement) await runStatement(tx, statement);
            return result;
          } finally {
            await oneAtATime(() => (open = undefined));
          }
        }),
      ),
    executeSql: (text, values) =>
      run("", async () =>
        values?.length
          ? client.query(text, values)
          : { rows: (await client.exec(text)).flatMap((result) => result.rows) },
      ),
  };
}
