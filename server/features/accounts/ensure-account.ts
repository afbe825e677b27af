import { eq, sql } from "drizzle-orm";
import { type Db, onlyRow } from "@/server/platform/database/database";
import type { Tx } from "@/server/platform/platform";
import { addMember } from "./members";
import { type AccountRow, accounts, teams } from "./tables";

export async function findAccount(db: Db, email: string) {
  const [account] = await db.select().from(accounts).where(eq(accounts.email, email));
  return account;
}

export const readAccount = async (db: Db, accountId: string) =>
  onlyRow(await db.select().from(accounts).where(eq(accounts.id, accountId)));

export async function findOperator(db: Db) {
  const [operator] = await db.select().from(accounts).where(eq(accounts.isOperator, true));
  return operator;
}

/** Held until the transaction ends, so that two first accounts cannot both become the operator. */
export const lockSignUps = (tx: Tx) =>
  tx.execute(sql`select pg_advisory_xact_lock(hashtext('sign-ups'))`);

async function createPersonalTeam(tx: Tx, email: string) {
  const name = `${email.split("@", 1).join()}'s team`;
  return onlyRow(await tx.insert(teams).values({ name, createdAt: tx.now }).returning());
}

/** Everyone has a team to sign in to, so whoever leaves their first one gets another. */
export async function replacePersonalTeam(tx: Tx, { id: accountId, email }: AccountRow) {
  const { id: teamId } = await createPersonalTeam(tx, email);
  await addMember(tx, { teamId, accountId, role: "owner" });
  await tx.update(accounts).set({ personalTeamId: teamId }).where(eq(accounts.id, accountId));
  return teamId;
}

/** The account for a proved address, made with its personal team if new. The first is the operator. */
export async function ensureAccount(tx: Tx, email: string) {
  await lockSignUps(tx);
  const existing = await findAccount(tx, email);
  if (existing) return existing;

  const team = await createPersonalTeam(tx, email);
  const isOperator = !(await findOperator(tx));
  const account = onlyRow(
    await tx
      .insert(accounts)
      .values({ email, isOperator, personalTeamId: team.id, createdAt: tx.now })
      .returning(),
  );
  await addMember(tx, { teamId: team.id, accountId: account.id, role: "owner" });
  return account;
}
