import PgBoss from "pg-boss";
import type { Database } from "../database/database";
import type { Log } from "../log";
import type { Job } from "../platform";
import { lanesWithWork, readBacklog } from "./backlog";
import { type Lane, LANES } from "./lanes";
import { completeJob, takeJob, type Turn } from "./statements";

export type Queue = Awaited<ReturnType<typeof openQueue>>;

export async function openQueue(database: Database, log: Log) {
  const boss = new PgBoss({
    db: database,
    schedule: false,
    maintenanceIntervalSeconds: 15,
    // A finished job must outlast the longest `everySeconds`, or its period would run again.
    archiveCompletedAfterSeconds: 86_400,
    deleteAfterDays: 7,
  });
  boss.on("error", (err) => log.error({ err }, "The job queue failed"));
  await boss.start();
  for (const lane of Object.keys(LANES)) await boss.createQueue(lane);

  // Nobody shares an embedded database, so a job that is active now was cut off by a crash.
  if (!database.pool) {
    await database.executeSql("update pgboss.job set state = 'retry' where state = 'active'");
  }

  return {
    /** Whichever server asks first in each period gets the job queued; the others change nothing. */
    async sendOncePer(seconds: number, job: Job<never>) {
      await boss.send(
        job.lane,
        { name: job.name, payload: {} },
        {
          singletonKey: job.name,
          singletonSeconds: seconds,
          expireInSeconds: LANES[job.lane].expireInSeconds,
        },
      );
    },

    lanesWithWork: () => lanesWithWork(database.db),
    backlog: () => readBacklog(database.db),
    take: (lane: Lane, turn: Turn) => takeJob(database.db, lane, turn),
    complete: (lane: Lane, id: string) => completeJob(database.db, lane, id),
    fail: (lane: Lane, id: string) => boss.fail(lane, id),
    close: () => boss.stop({ graceful: false }),
  };
}
