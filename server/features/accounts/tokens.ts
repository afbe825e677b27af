import { and, eq, lt, or, sql, type SQL } from "drizzle-orm";
import type { Member, Visitor } from "@/server/platform/actor";
import { onlyRow } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import type { Authenticate } from "@/server/platform/http/access";
import { defineJob } from "@/server/platform/jobs/job";
import { rooms } from "@/server/platform/live/live";
import type { Tx } from "@/server/platform/platform";
import { hashToken, randomToken } from "@/server/platform/secrets";
import type { SignOutReason } from "@/shared/contracts/live";
import { DAY_MS, HOUR_MS } from "@/shared/time/time";
import { accounts, invites, memberships, tickets, tokens } from "./tables";

type TokenRow = typeof tokens.$inferSelect;

/** How long each kind may go unused. An API key lasts until it is revoked. */
const IDLE_DAYS = new Map<TokenRow["kind"], number>([
  ["session", 30],
  ["extension", 90],
  ["visitor", 365],
]);

async function issue(tx: Tx, holder: Pick<TokenRow, "kind"> & Partial<TokenRow>) {
  const token = `fd_${randomToken()}`;
  const rows = await tx
    .insert(tokens)
    .values({ ...holder, hash: hashToken(token), createdAt: tx.now, lastUsedAt: tx.now })
    .returning({ id: tokens.id });
  return { token, key: tx.secrets.envelopeKey(onlyRow(rows).id) };
}

export const issueMemberToken = (
  tx: Tx,
  kind: Member["via"],
  { accountId, teamId }: Pick<Member, "accountId" | "teamId">,
  name?: string,
) => issue(tx, { kind, accountId, teamId, name });

export const issueVisitorToken = (
  tx: Tx,
  { visitorId, agentId }: Pick<Visitor, "visitorId" | "agentId">,
  name?: string,
) => issue(tx, { kind: "visitor", visitorId, agentId, name });

/** A visit that the server makes on someone's behalf. Nobody is given its secret, only its id. */
export async function issueInnerVisit(
  tx: Tx,
  { visitorId, agentId }: Pick<Visitor, "visitorId" | "agentId">,
) {
  const hash = hashToken(randomToken());
  const values = { visitorId, agentId, hash, createdAt: tx.now, lastUsedAt: tx.now };
  return onlyRow(
    await tx
      .insert(tokens)
      .values({ ...values, kind: "visitor" })
      .returning(),
  ).id;
}

export async function revokeToken(tx: Tx, tokenId: string, reason?: SignOutReason) {
  await tx.delete(tokens).where(eq(tokens.id, tokenId));
  tx.afterCommit(({ live }) => live.signOut(tokenId, reason));
}

/** The cookie, the envelope key and a push subscription all stay as they are. */
export async function moveToken(tx: Tx, tokenId: string, teamId: string) {
  await tx.update(tokens).set({ teamId }).where(eq(tokens.id, tokenId));
  tx.tell(rooms.token(tokenId), "teamSwitched", {});
}

const findToken = prepared("find_token", (db) =>
  db
    .select({ token: tokens, role: memberships.role, isOperator: accounts.isOperator })
    .from(tokens)
    .leftJoin(
      memberships,
      and(eq(memberships.teamId, tokens.teamId), eq(memberships.accountId, tokens.accountId)),
    )
    .leftJoin(accounts, eq(accounts.id, tokens.accountId))
    .where(eq(tokens.hash, sql.placeholder("hash"))),
);

/** The role is read on every call, so a token always has its maker's current one. */
export const authenticate: Authenticate = async ({ db, now }, secret) => {
  const [found] = await findToken(db).execute({ hash: hashToken(secret) });
  if (!found) return null;

  const { id: tokenId, kind, teamId, accountId, visitorId, agentId, lastUsedAt } = found.token;
  const idleMs = now().getTime() - lastUsedAt.getTime();
  if (idleMs > (IDLE_DAYS.get(kind) ?? Infinity) * DAY_MS) return null;
  if (idleMs > HOUR_MS)
    await db.update(tokens).set({ lastUsedAt: now() }).where(eq(tokens.id, tokenId));

  if (kind === "visitor")
    return visitorId && agentId ? { kind, tokenId, visitorId, agentId } : null;
  const { role, isOperator } = found;
  if (!teamId || !accountId || !role) return null;
  return { kind: "member", via: kind, tokenId, teamId, accountId, role, isOperator: !!isOperator };
};

export const forgetExpiredJob = defineJob({
  name: "accounts.forget-expired",
  lane: "quick",
  everySeconds: 86_400,
  async run({ db, now }) {
    const isIdle = [...IDLE_DAYS].map(([kind, days]) =>
      and(eq(tokens.kind, kind), lt(tokens.lastUsedAt, new Date(now().getTime() - days * DAY_MS))),
    );
    await db.delete(tokens).where(or(...isIdle));
    await db.delete(invites).where(lt(invites.expiresAt, now()));
    await db.delete(tickets).where(lt(tickets.expiresAt, now()));
  },
});

/** Revokes every token that `which` finds, and signs out whoever holds one. */
export async function revokeTokens(tx: Tx, which: SQL | undefined, reason?: SignOutReason) {
  for (const { id } of await tx.select({ id: tokens.id }).from(tokens).where(which))
    await revokeToken(tx, id, reason);
}

export const dropVisitorTokens = (tx: Tx, agentId: string) =>
  tx.delete(tokens).where(eq(tokens.agentId, agentId));
