import { setImmediate } from "node:timers/promises";
import { and, eq, inArray, lt } from "drizzle-orm";
import { agents } from "@/server/features/agents/tables";
import { conversations } from "@/server/features/conversations/tables";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import { defineJob } from "@/server/platform/jobs/job";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { retentions } from "./tables";

const BATCH = 100;

export async function readRetention(db: Db, { teamId }: Member) {
  const [row] = await db.select().from(retentions).where(eq(retentions.teamId, teamId));
  return { chatDays: row?.chatDays ?? null };
}

export async function setRetention(
  tx: Tx,
  { teamId }: Member,
  { chatDays }: { chatDays: number | null },
) {
  if (chatDays === null) await tx.delete(retentions).where(eq(retentions.teamId, teamId));
  else
    await tx
      .insert(retentions)
      .values({ teamId, chatDays })
      .onConflictDoUpdate({ target: retentions.teamId, set: { chatDays } });
}

/** Says whether there may be more. Messages, notes and notifications go with their chat. */
async function deleteOldChats(
  tx: Tx,
  { teamId, agentId, chatDays }: { teamId: string; agentId: string; chatDays: number },
) {
  const isOld = and(
    eq(conversations.agentId, agentId),
    lt(conversations.lastMessageAt, new Date(tx.now.getTime() - chatDays * 86_400_000)),
  );
  const some = tx.select({ id: conversations.id }).from(conversations).where(isOld).limit(BATCH);
  // Asked again of each row, in case its visitor has just come back.
  const deleted = await tx
    .delete(conversations)
    .where(and(inArray(conversations.id, some), isOld))
    .returning({ conversationId: conversations.id });
  if (deleted[0]) {
    tx.tell(rooms.team(teamId), "chatChanged", { agentId, ...deleted[0] });
    tx.tell(rooms.team(teamId), "notificationsRead", {});
  }
  return deleted.length === BATCH;
}

export const forgetOldChatsJob = defineJob({
  name: "privacy.forget-old-chats",
  lane: "upkeep",
  everySeconds: 3600,
  async run({ db, transact }) {
    const limited = await db
      .select({ teamId: agents.teamId, agentId: agents.id, chatDays: retentions.chatDays })
      .from(retentions)
      .innerJoin(agents, eq(agents.teamId, retentions.teamId));
    for (const agent of limited) {
      // The embedded database never yields by itself.
      do await setImmediate();
      while (await transact((tx) => deleteOldChats(tx, agent)));
    }
  },
});
