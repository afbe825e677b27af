// What every job costs. pg-boss's own statements add one job at a time, and its fetch gives the
// oldest, which lets one team's backlog hold up all the others.
import { type Db, runStatement, type Statement } from "../database/database";
import { type Lane, LANES } from "./lanes";

export interface TakenJob {
  id: string;
  name: string;
  party: string;
  payload: unknown;
}

export interface NewJob extends TakenJob {
  lane: Lane;
  delayMs: number;
}

export interface Turn {
  /** Parties that were served lately, the latest last. Any other goes before them. */
  served: string[];
  /** Parties that may not have another worker now. */
  barred: string[];
}

/** Doubling from 2 s, fifteen retries span about a day. */
export const addingJobs = (jobs: NewJob[]): Statement => ({
  name: "add_jobs",
  text: `insert into pgboss.job (id, name, data, start_after, keep_until, expire_in,
      retry_limit, retry_delay, retry_backoff, policy)
    select id, lane, data, coalesce(start, now()), coalesce(start, now()) + interval '14 days',
      seconds * interval '1 second', 15, 2, true, 'standard'
    from json_to_recordset($1::text::json)
      as (id uuid, lane text, data jsonb, start timestamptz, seconds int)`,
  values: [
    JSON.stringify(
      jobs.map(({ id, lane, delayMs, ...data }) => ({
        id,
        lane,
        data,
        start: delayMs > 0 ? new Date(Date.now() + delayMs) : null,
        seconds: LANES[lane].expireInSeconds,
      })),
    ),
  ],
});

/** Any job may run twice, so a crash may forget that one began or ended, and nothing waits for the disk. */
const UNFLUSHED = "set_config('synchronous_commit', 'off', true) = 'off'";

const PARTY = "coalesce(data->>'party', '')";
const listAt = (place: string) => `array(select json_array_elements_text(${place}::text::json))`;

/** Starts the oldest due job of the party that has waited longest for its turn. */
export async function takeJob(db: Db, lane: Lane, { served, barred }: Turn) {
  const [taken] = await runStatement<TakenJob>(db, {
    name: `take_from_${lane}`,
    text: `with next as materialized (
        select id from pgboss.job
        where name = '${lane}' and state < 'active' and start_after <= now()
          and ${PARTY} <> all(${listAt("$1")})
        order by array_position(${listAt("$2")}, ${PARTY}) nulls first, created_on, id
        limit 1 for update skip locked)
      update pgboss.job set state = 'active', started_on = now(),
        retry_count = retry_count + (started_on is not null)::int
      where name = '${lane}' and id = (select id from next) and ${UNFLUSHED}
      returning id, data->>'name' as name, ${PARTY} as party, data->'payload' as payload`,
    values: [JSON.stringify(barred), JSON.stringify(served)],
  });
  return taken;
}

export const completeJob = (db: Db, lane: Lane, id: string) =>
  runStatement(db, {
    name: `complete_in_${lane}`,
    text: `update pgboss.job set state = 'completed', completed_on = now()
      where name = '${lane}' and id = $1 and state = 'active' and ${UNFLUSHED}`,
    values: [id],
  });

export const removeJob = (db: Db, lane: Lane, id: string) =>
  runStatement(db, {
    name: `remove_from_${lane}`,
    text: `delete from pgboss.job where name = '${lane}' and id = $1`,
    values: [id],
  });
