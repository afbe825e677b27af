import { eq } from "drizzle-orm";
import { defineEvent, type Tx } from "@/server/platform/platform";
import { accounts } from "./tables";

export const accountInvited = defineEvent<{ inviteId: string; accountId: string; teamId: string }>(
  "account.invited",
);

/** It was answered, withdrawn or replaced. */
export const inviteEnded = defineEvent<{ inviteId: string }>("account.invite-ended");

/**
 * Notifies whoever has this address that `teamId` invites them, once for each `inviteId` (a UUID).
 * An address with no account hears nothing from here.
 */
export async function tellOfInvite(
  tx: Tx,
  { inviteId, teamId, email }: { inviteId: string; teamId: string; email: string },
) {
  const [account] = await tx
    .select({ accountId: accounts.id })
    .from(accounts)
    .where(eq(accounts.email, email.toLowerCase()));
  if (account) await tx.record(accountInvited, { ...account, inviteId, teamId });
}
