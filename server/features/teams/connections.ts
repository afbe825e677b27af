// The outside accounts that a teammate connected. They may be that person's own, so they are
// disconnected when the person can no longer manage them, unless an owner chooses to keep them.
import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { noteConnector } from "@/server/features/accounts/connectors";
import type { Seat } from "@/server/features/accounts/members";
import { type ConnectionKey, connectors } from "@/server/features/accounts/tables";
import { agents } from "@/server/features/agents/tables";
import { tellWholeTeam } from "@/server/features/agents/tell-whole-team";
import { findAccount, setAccountState } from "@/server/features/payments/accounts";
import { readTerms, saveTerms } from "@/server/features/payments/terms";
import {
  dropConnection,
  listConnections,
} from "@/server/features/scheduling/calendars/connections";
import { disconnectSheets } from "@/server/features/sources/sheets/google-account";
import { sheetAccounts } from "@/server/features/sources/tables";
import { assertRole } from "@/server/platform/calls/access";
import type { Db } from "@/server/platform/database/database";
import { defineQuestion, type Tx } from "@/server/platform/platform";
import { isAtLeast, type Role } from "@/shared/contracts/accounts/sessions";
import { PROVIDER_NAMES } from "@/shared/scheduling/words";

const KINDS = {
  calendar: { needs: "admin", until: "it gets no bookings, and its busy times are on offer" },
  brain: { needs: "admin", until: "private sheets are not read again" },
  chat: { needs: "admin", until: "its messages do not arrive here" },
  payment: { needs: "owner", until: "nobody can pay that way" },
} as const;

export interface Connection {
  key: ConnectionKey;
  name: string;
  kind: keyof typeof KINDS;
  /** The least role that can manage it, where that is lower than its kind's. */
  needs?: Role;
  disconnect: (tx: Tx) => Promise<unknown>;
}

export const otherConnections = defineQuestion<{ teamId: string }, Connection>(
  "teams.other-connections",
);

const listCalendars = async (db: Db, teamId: string) =>
  (await listConnections(db, teamId)).map(({ id, provider, label, staffId }): Connection => ({
    key: `calendar:${id}`,
    name: label ? `${PROVIDER_NAMES[provider]} (${label})` : PROVIDER_NAMES[provider],
    kind: "calendar",
    needs: staffId ? "member" : undefined,
    disconnect: (tx) => dropConnection(tx, id),
  }));

async function listSheets(db: Db, teamId: string) {
  const connected = await db
    .select({ id: agents.id, name: agents.name })
    .from(sheetAccounts)
    .innerJoin(agents, eq(agents.id, sheetAccounts.agentId))
    .where(eq(agents.teamId, teamId));
  return connected.map(({ id, name }): Connection => ({
    key: `sheets:${id}`,
    name: `Google Sheets for ${name}`,
    kind: "brain",
    disconnect: (tx) => disconnectSheets(tx, id),
  }));
}

async function listPayees(db: Db, teamId: string) {
  const payees: Connection[] = [];
  for (const [key, name] of [
    ["stripe", "Stripe"],
    ["razorpay", "Razorpay"],
  ] as const) {
    const disconnect = (tx: Tx) => setAccountState(tx, teamId, key, "disconnected");
    if (await findAccount(db, teamId, key)) payees.push({ key, name, kind: "payment", disconnect });
  }
  const { crypto } = await readTerms(db, teamId);
  if (crypto.walletAddress) {
    payees.push({
      key: "wallet",
      name: "Stablecoin wallet",
      kind: "payment",
      disconnect: (tx) =>
        saveTerms(tx, teamId, { crypto: { ...crypto, isEnabled: false, walletAddress: "" } }),
    });
  }
  return payees;
}

/** With no new role, they leave. */
export type Change = Seat & { role: Role; newRole?: Role };

/** One whose connector was never recorded counts as theirs, if their role could have made it. */
export async function listLostConnections(tx: Tx, { teamId, accountId, role, newRole }: Change) {
  const known = await tx.select().from(connectors).where(eq(connectors.teamId, teamId));
  const all = [
    ...(await listCalendars(tx, teamId)),
    ...(await listSheets(tx, teamId)),
    ...(await listPayees(tx, teamId)),
    ...(await tx.ask(otherConnections, { teamId })),
  ];
  return all.filter(({ key, kind, needs = KINDS[kind].needs }) => {
    const connector = known.find(({ connection }) => connection === key);
    const isTheirs = connector ? connector.accountId === accountId : isAtLeast(role, needs);
    return isTheirs && !(newRole && isAtLeast(newRole, needs));
  });
}

/** An owner's word that these are the team's own. That owner answers for them from here on. */
export async function keepConnections(
  tx: Tx,
  keeper: Seat & { role: Role },
  change: Change,
  keys: string[],
) {
  if (keys.length > 0) assertRole(keeper.role, "owner");
  for (const { key } of await listLostConnections(tx, change))
    if (keys.includes(key)) await noteConnector(tx, keeper, key);
}

export async function releaseConnections(tx: Tx, change: Change, keptKeys: string[] = []) {
  for (const { key, name, kind, disconnect } of await listLostConnections(tx, change)) {
    if (keptKeys.includes(key)) continue;
    await disconnect(tx);
    // It names nobody, since it would outlast their account.
    await tellWholeTeam(tx, change.teamId, {
      type: kind,
      key: `disconnected:${randomUUID()}`,
      title: `${name} needs reconnecting`,
      message: `It was disconnected, because whoever connected it can no longer manage it here. Until you connect it again, ${KINDS[kind].until}.`,
    });
  }
}
