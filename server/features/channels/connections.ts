import { and, eq, ne } from "drizzle-orm";
import type { z } from "zod";
import { noteConnector } from "@/server/features/accounts/connectors";
import { requireAgent } from "@/server/features/agents/find-agent";
import { agents } from "@/server/features/agents/tables";
import type { Connection } from "@/server/features/teams/connections";
import type { Member } from "@/server/platform/actor";
import { type Db, onlyRow } from "@/server/platform/database/database";
import type { Platform, Tx } from "@/server/platform/platform";
import { assertWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { AppError, InvalidField, notFound } from "@/shared/contracts/errors";
import { type Account, type Channel, ChannelFault } from "./channel";
import { sealSettings, settingsOf, tellOfChannels, webhookUrlOf } from "./line";
import { listeners } from "./listen";
import { channelOf, channels } from "./registry";
import { resumeConnection } from "./resume";
import { type ConnectionRow, connections, isConnected } from "./tables";
import { verifyTokenOf } from "./webhooks";

const TRIES_AN_HOUR = 60;

export async function requireConnection(db: Db, actor: Member, connectionId: string) {
  const [found] = await db
    .select({ connection: connections })
    .from(connections)
    .innerJoin(agents, eq(agents.id, connections.agentId))
    .where(and(eq(connections.id, connectionId), isConnected, eq(agents.teamId, actor.teamId)));
  if (!found) throw notFound("connection");
  return found.connection;
}

function present({ config, secrets }: Platform | Tx, connection: ConnectionRow) {
  const channel = channelOf(connection);
  const stored = settingsOf(secrets, connection);
  const shown = channel.setUp.fields.flatMap(({ name, isSecret }) => {
    const value = stored[name];
    const isShown = !isSecret && (typeof value === "string" || typeof value === "number");
    return isShown ? [[name, String(value)] as const] : [];
  });
  const verifyToken = channel.readHandshake ? verifyTokenOf(secrets, connection) : null;
  return {
    ...connection,
    channelId: connection.id,
    settings: Object.fromEntries(shown),
    webhook: channel.readWebhook
      ? { url: webhookUrlOf(config, connection) + (channel.webhookOptions ?? ""), verifyToken }
      : null,
    lastHeardDate: connection.lastHeardAt,
  };
}

export async function listChannels(platform: Platform, actor: Member, agentId: string) {
  await requireAgent(platform.db, actor, agentId);
  const rows = await platform.db
    .select()
    .from(connections)
    .where(and(eq(connections.agentId, agentId), isConnected))
    .orderBy(connections.kind, connections.label);
  return { kinds: channels, connections: rows.map((row) => present(platform, row)) };
}

async function announceChange(tx: Tx, connection: ConnectionRow) {
  await resumeConnection(tx, connection.id);
  await tellOfChannels(tx, connection.agentId);
  tx.afterCommit((platform) => platform.service(listeners).review());
}

/** Stores an account whose details have been tried. */
export async function saveConnection(
  tx: Tx,
  agentId: string,
  channel: Channel,
  { accountId, label, settings, progress = {} }: Account<unknown>,
) {
  const { kind } = channel;
  const isAccount = and(
    eq(connections.kind, kind),
    eq(connections.accountId, accountId),
    isConnected,
  );
  if (await tx.$count(connections, and(isAccount, ne(connections.agentId, agentId))))
    throw new AppError(
      409,
      "account_taken",
      `${label} is connected to another agent. Disconnect it there first.`,
    );
  const isMended = (await tx.$count(connections, isAccount)) > 0;
  const sealedSettings = sealSettings(tx.secrets, settings);
  const fields = { label, sealedSettings, fault: null, connectedAt: tx.now };
  const connection = onlyRow(
    await tx
      .insert(connections)
      .values({ ...fields, agentId, kind, accountId, progress, isDrafted: !!channel.isShared })
      .onConflictDoUpdate({
        target: [connections.agentId, connections.kind, connections.accountId],
        set: isMended ? fields : { ...fields, progress },
      })
      .returning(),
  );
  await announceChange(tx, connection);
  return present(tx, connection);
}

export function parseFields<Fields>(
  channel: Channel,
  schema: z.ZodType<Fields>,
  given: Record<string, string>,
) {
  const filled = channel.setUp.fields.flatMap(({ name }) =>
    given[name] ? [[name, given[name]]] : [],
  );
  const parsed = schema.safeParse(Object.fromEntries(filled));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const label = channel.setUp.fields.find((field) => field.name === name)?.label;
  throw new InvalidField(given[name] ? String(issue?.message) : `${label} is required.`, name);
}

/** Trying a password is counted, or this server could be used to guess someone else's. */
export const countTry = ({ db, now }: Platform, { teamId }: Member) =>
  assertWithinRate(db, now(), {
    of: "tries at connecting",
    by: teamId,
    limit: TRIES_AN_HOUR,
    period: "an hour",
  });

export interface Connecting {
  agentId: string;
  kind: string;
  settings: Record<string, string>;
}

export async function connectChannel(platform: Platform, actor: Member, input: Connecting) {
  await requireAgent(platform.db, actor, input.agentId);
  const channel = channelOf(input);
  const settings = parseFields(channel, channel.settings, input.settings);
  return tryAndSave(platform, actor, input.agentId, channel, settings);
}

export async function tryAndSave(
  platform: Platform,
  actor: Member,
  agentId: string,
  channel: Channel,
  settings: unknown,
) {
  await countTry(platform, actor);
  const account = await channel.connect(platform, settings).catch((error: unknown) => {
    if (!(error instanceof ChannelFault)) throw error;
    const isTheirs = error.kind === "busy" || error.kind === "unsure";
    throw new AppError(isTheirs ? 502 : 400, "channel_refused", error.message);
  });
  return platform.transact(async (tx) => {
    const saved = await saveConnection(tx, agentId, channel, account);
    await noteConnector(tx, actor, `channel:${saved.channelId}`);
    return saved;
  });
}

export async function changeConnection(
  tx: Tx,
  actor: Member,
  connectionId: string,
  changes: Partial<ConnectionRow>,
) {
  const connection = await requireConnection(tx, actor, connectionId);
  await tx.update(connections).set(changes).where(eq(connections.id, connectionId));
  await announceChange(tx, connection);
}

async function disconnect(tx: Tx, connection: ConnectionRow) {
  await tx
    .update(connections)
    .set({ sealedSettings: null, fault: null, connectedAt: tx.now })
    .where(eq(connections.id, connection.id));
  await announceChange(tx, connection);
}

export const disconnectChannel = async (tx: Tx, actor: Member, key: { channelId: string }) =>
  disconnect(tx, await requireConnection(tx, actor, key.channelId));

/** A mailbox may be a teammate's own, and must not go on being read once they have left. */
export async function listTeamsConnections(db: Db, { teamId }: { teamId: string }) {
  const rows = await db
    .select({ connection: connections })
    .from(connections)
    .innerJoin(agents, eq(agents.id, connections.agentId))
    .where(and(eq(agents.teamId, teamId), isConnected));
  return rows.map(({ connection }): Connection => ({
    key: `channel:${connection.id}`,
    name: `${channelOf(connection).title} (${connection.label})`,
    kind: "chat",
    disconnect: (tx) => disconnect(tx, connection),
  }));
}

export async function listInboxAddresses(db: Db, { agentId }: { agentId: string }) {
  const rows = await db
    .select()
    .from(connections)
    .where(and(eq(connections.agentId, agentId), isConnected))
    .orderBy(connections.accountId);
  return rows.filter((row) => channelOf(row).takesMail).map(({ accountId }) => accountId);
}
