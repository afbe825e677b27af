import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { defineJob } from "../jobs/job";
import type { Db } from "./database";

/** About 4 MB. Below that, any plan is quick. */
const LEAST_PAGES = 500;

/** Measures each table that has doubled since it was last measured. Until then, the planner guesses. */
export async function refreshStatistics(db: Db) {
  const grown = await db
    .select({ name: sql<string>`relname` })
    .from(sql`pg_class`)
    .where(
      sql`relkind = 'r' and relnamespace = 'public'::regnamespace
        and pg_relation_size(oid) / current_setting('block_size')::int > greatest(2 * relpages, ${LEAST_PAGES})`,
    );
  for (const { name } of grown) {
    await db.execute(sql`analyze ${sql.identifier(name)}`);
    await yieldToEventLoop();
  }
}

/** PostgreSQL does this by itself, but the embedded database has no autovacuum. */
export const refreshStatisticsJob = defineJob({
  name: "platform.refresh-statistics",
  lane: "indexing",
  everySeconds: 3600,
  async run({ db, config }) {
    if (!config.DATABASE_URL) await refreshStatistics(db);
  },
});
