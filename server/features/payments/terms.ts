import { eq, sql } from "drizzle-orm";
import { type Db, onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { DEFAULT_RATES } from "@/shared/money/currencies";
import { paymentTerms, type Terms } from "./tables";

const DEFAULTS: Terms = {
  currency: "USD",
  preferredMethod: null,
  rates: DEFAULT_RATES,
  seller: { name: "", address: "", taxId: "", taxRate: null, isTaxAdded: false },
  refundHours: 24,
  payLater: { enabled: false, instructions: "", daysToPay: 14 },
  crypto: { isEnabled: false, walletAddress: "", chainIds: [] },
};

export async function readTerms(db: Db, teamId: string): Promise<Terms> {
  const [terms] = await db.select().from(paymentTerms).where(eq(paymentTerms.teamId, teamId));
  return terms ?? DEFAULTS;
}

export const hasTerms = async (db: Db, teamId: string) =>
  (await db.$count(paymentTerms, eq(paymentTerms.teamId, teamId))) > 0;

export async function saveTerms(tx: Tx, teamId: string, changes: Partial<Terms>) {
  await tx
    .insert(paymentTerms)
    .values({ ...DEFAULTS, ...changes, teamId })
    .onConflictDoUpdate({ target: paymentTerms.teamId, set: changes });
}

/** A row rather than a sequence, so that a failed transaction leaves no gap in the numbers. */
export async function nextNumber(
  tx: Tx,
  teamId: string,
  counter: "lastReceiptNumber" | "lastCreditNoteNumber",
) {
  const rows = await tx
    .insert(paymentTerms)
    .values({ ...DEFAULTS, teamId, [counter]: 1 })
    .onConflictDoUpdate({
      target: paymentTerms.teamId,
      set: { [counter]: sql`${paymentTerms[counter]} + 1` },
    })
    .returning();
  return onlyRow(rows)[counter];
}
