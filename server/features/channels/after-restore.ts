// A restored installation knows nothing of what was said since its backup, and the original may still be running.
import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { tellOfStop } from "./line";
import { isUnfinished } from "./outbound/send";
import { connections, isConnected, sends } from "./tables";

const RESTORED =
  "This server was restored from a backup. If the old one is off, choose Test it to go on. The agent then only drafts, since it may read again what it has answered.";

/** Nothing is read or sent until an admin says so, and then nothing is said a second time. */
export async function pauseAfterRestore(db: Db) {
  await db
    .update(connections)
    .set({ fault: RESTORED, isDrafted: true })
    .where(and(isConnected, isNull(connections.fault)));
  const cause = "It was waiting when a backup was made, and may or may not have arrived since.";
  await db.update(sends).set({ state: "failed", cause }).where(isUnfinished);
}

export async function tellOfRestore(tx: Tx) {
  for (const connection of await tx
    .select()
    .from(connections)
    .where(eq(connections.fault, RESTORED)))
    await tellOfStop(tx, connection, RESTORED, `restored ${tx.now.toDateString()}`);
}
