import { alone } from "@/server/platform/database/alone";
import type { Job, Platform } from "@/server/platform/platform";

const LOOK_AGAIN_MS = 2000;

export interface IdentityKey {
  identityId: string;
}

/**
 * A job that does one person's work in order, on one server at a time. `step` returns true while
 * there is more, or the time at which there will be.
 */
export function defineOrderedJob(
  name: string,
  step: (platform: Platform, identityId: string) => Promise<boolean | Date>,
) {
  const job: Job<IdentityKey> = {
    name,
    lane: "outside",
    async run(platform, key) {
      const later = (startAt: Date) => platform.transact((tx) => tx.enqueue(job, key, { startAt }));
      const wasFree = await alone(platform, `${name} ${key.identityId}`, async (lost) => {
        let next: boolean | Date = true;
        while (next === true) {
          lost.throwIfAborted();
          next = await step(platform, key.identityId);
        }
        if (next) await later(next);
      });
      if (!wasFree) await later(new Date(platform.now().getTime() + LOOK_AGAIN_MS));
    },
  };
  return job;
}

/** From two seconds, doubling up to an hour. */
export const backOffMs = (tries: number) => Math.min(2000 * 2 ** tries, 3_600_000);
