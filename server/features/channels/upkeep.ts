import { and, isNull, lt, notInArray } from "drizzle-orm";
import { defineJob } from "@/server/platform/jobs/job";
import { DAY_MS } from "@/shared/time/time";
import { ChannelFault } from "./channel";
import { noteBroken, openLine } from "./line";
import { channelOf } from "./registry";
import { arrivals, connections, identities, isConnected, reminders, seenEvents } from "./tables";

/** No provider repeats a delivery for longer than a week. */
const REMEMBERED_MS = 30 * DAY_MS;

export const upkeepJob = defineJob({
  name: "channels.upkeep",
  lane: "upkeep",
  everySeconds: 86_400,
  async run(platform) {
    const { db, now, log } = platform;
    await db.delete(seenEvents).where(lt(seenEvents.seenAt, new Date(+now() - REMEMBERED_MS)));
    // A number that was given for a reminder, and then replaced.
    const isUnused = [arrivals, reminders].map((table) =>
      notInArray(identities.id, db.select({ id: table.identityId }).from(table)),
    );
    await db.delete(identities).where(and(isNull(identities.conversationId), ...isUnused));
    const working = await db
      .select()
      .from(connections)
      .where(and(isConnected, isNull(connections.fault)));
    for (const connection of working) {
      try {
        await channelOf(connection).upkeep?.(openLine(platform, connection));
      } catch (err) {
        if (err instanceof ChannelFault && err.kind === "broken")
          await noteBroken(platform, connection, err);
        else log.warn({ err, connectionId: connection.id }, "A channel's upkeep failed");
      }
    }
  },
});
