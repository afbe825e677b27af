import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, lt } from "drizzle-orm";
import type { Platform } from "@/server/platform/platform";
import { calendarLeases } from "../tables";
import { providerFailed } from "./provider";

/** As long as a job may run, after which its holder is taken to have crashed. */
const LEASE_MS = 120_000;
const WAIT_MS = 100;
const MOST_WAITS = 200;

/** Runs `work` while no other server or job is working on the same subject. */
export async function withLease<Result>(
  { db, now }: Platform,
  subjectId: string,
  work: () => Promise<Result>,
) {
  for (let waits = 0; waits < MOST_WAITS; waits += 1) {
    const expiresAt = new Date(now().getTime() + LEASE_MS);
    const [lease] = await db
      .insert(calendarLeases)
      .values({ subjectId, expiresAt })
      .onConflictDoUpdate({
        target: calendarLeases.subjectId,
        set: { expiresAt },
        setWhere: lt(calendarLeases.expiresAt, now()),
      })
      .returning();
    if (lease) {
      const isOurs = and(
        eq(calendarLeases.subjectId, subjectId),
        eq(calendarLeases.expiresAt, expiresAt),
      );
      return work().finally(() => db.delete(calendarLeases).where(isOurs));
    }
    await sleep(WAIT_MS);
  }
  throw providerFailed("The calendar is slow to answer. Please try again.");
}
