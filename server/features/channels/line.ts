import { and, eq, isNull } from "drizzle-orm";
import { teamNotice } from "@/server/features/agents/events";
import { findAgent } from "@/server/features/agents/find-agent";
import type { Config } from "@/server/platform/config/config";
import { rooms } from "@/server/platform/live/live";
import type { Platform, Tx } from "@/server/platform/platform";
import type { Secrets } from "@/server/platform/secrets";
import type { ChannelFault, Line } from "./channel";
import { channelOf } from "./registry";
import { type ConnectionRow, connections } from "./tables";

export const webhookPath = (connectionId: string) => `/api/channel/hook/${connectionId}`;

export const webhookUrlOf = (config: Config, { id }: ConnectionRow) =>
  `${config.PUBLIC_URL}${webhookPath(id)}`;

export const sealSettings = (secrets: Secrets, settings: unknown) =>
  secrets.seal(JSON.stringify(settings));

export const settingsOf = (secrets: Secrets, { sealedSettings }: ConnectionRow) =>
  sealedSettings ? (JSON.parse(secrets.unseal(sealedSettings)) as Record<string, unknown>) : {};

/** What was learned with older details must not overwrite what the owner has given since. */
const isStill = ({ id, connectedAt }: ConnectionRow) =>
  and(eq(connections.id, id), eq(connections.connectedAt, connectedAt));

export function openLine(platform: Platform, connection: ConnectionRow): Line<unknown> {
  const { db, config, secrets } = platform;
  const { agentId, accountId, progress } = connection;
  return {
    platform,
    agentId,
    accountId,
    progress,
    settings: settingsOf(secrets, connection),
    webhookUrl: webhookUrlOf(config, connection),
    async saveSettings(settings) {
      await db
        .update(connections)
        .set({ sealedSettings: sealSettings(secrets, settings) })
        .where(isStill(connection));
    },
  };
}

export async function tellOfChannels(tx: Tx, agentId: string) {
  const agent = await findAgent(tx, agentId);
  if (agent) tx.tell(rooms.team(agent.teamId), "channelsUpdated", { agentId });
}

export const tellOfStop = (tx: Tx, connection: ConnectionRow, cause: string, occasion: string) =>
  tx.record(teamNotice, {
    agentId: connection.agentId,
    type: "chat",
    key: `channel:${connection.id}:${occasion}`,
    title: `${channelOf(connection).title} has stopped working for ${connection.label}`,
    message: `${cause} Mend it under Leads, Channels. Replies are kept, and go out afterwards.`,
  });

/** Stops a connection until it is mended. Only whoever finds it broken first tells the team. */
export const noteBroken = (
  { transact }: Platform,
  connection: ConnectionRow,
  fault: ChannelFault,
) =>
  transact(async (tx) => {
    const stopped = await tx
      .update(connections)
      .set({ fault: fault.message })
      .where(and(isStill(connection), isNull(connections.fault)))
      .returning({ id: connections.id });
    if (stopped.length === 0) return;
    await tellOfChannels(tx, connection.agentId);
    await tellOfStop(tx, connection, fault.message, tx.now.toISOString());
  });
