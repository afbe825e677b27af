import { and, eq } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import type { Secrets } from "@/server/platform/secrets";
import type { Incoming } from "./channel";
import { type IdentityRow, optOuts } from "./tables";

type Addressed = Pick<IdentityRow, "connectionId" | "address">;

const isOf = (secrets: Secrets, { connectionId, address }: Addressed) =>
  and(eq(optOuts.connectionId, connectionId), eq(optOuts.addressHash, secrets.markOf(address)));

/** STOP and START mean the same on every channel, and a provider may have more such words. */
export async function readConsent(
  db: Db,
  secrets: Secrets,
  who: Addressed,
  { text, consent }: Pick<Incoming, "text" | "consent">,
) {
  if (consent === "stop" || /^\W*(?:stop|unsubscribe)\W*$/i.test(text)) return "stop";
  const isStart = consent === "start" || /^\W*start\W*$/i.test(text);
  return isStart && (await hasOptedOut(db, secrets, who)) ? "start" : undefined;
}

export const hasOptedOut = async (db: Db, secrets: Secrets, who: Addressed) =>
  (await db.$count(optOuts, isOf(secrets, who))) > 0;

export async function setOptOut(tx: Tx, who: Addressed, isOut: boolean) {
  const row = { connectionId: who.connectionId, addressHash: tx.secrets.markOf(who.address) };
  if (isOut) await tx.insert(optOuts).values(row).onConflictDoNothing();
  else await tx.delete(optOuts).where(isOf(tx.secrets, who));
}
