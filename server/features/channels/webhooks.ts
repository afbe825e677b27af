import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { agents } from "@/server/features/agents/tables";
import { MEGABYTE } from "@/server/platform/config/config";
import type { Db } from "@/server/platform/database/database";
import type { RawRoute } from "@/server/platform/http/raw-route";
import type { WebhookRoute } from "@/server/platform/http/webhook-route";
import { isSameSecret, type Secrets } from "@/server/platform/secrets";
import { forbidden, notFound } from "@/shared/contracts/errors";
import { storeEvents } from "./inbound/store-events";
import { openLine, tellOfChannels, webhookPath } from "./line";
import { channelOf } from "./registry";
import { type ConnectionRow, connections, isConnected } from "./tables";

export const verifyTokenOf = (secrets: Secrets, { id }: ConnectionRow) =>
  secrets.markOf(`channel ${id}`);

const selectConnected = (db: Db) =>
  db
    .select({ connection: connections, teamId: agents.teamId })
    .from(connections)
    .innerJoin(agents, and(eq(agents.id, connections.agentId), isConnected));

async function requireHooked(db: Db, connectionId = "") {
  const isId = z.uuid().safeParse(connectionId).success;
  const [found] = isId ? await selectConnected(db).where(eq(connections.id, connectionId)) : [];
  if (!found || !channelOf(found.connection).readWebhook) throw notFound("connection");
  return found;
}

export const channelWebhook: WebhookRoute = {
  url: webhookPath(":connectionId"),
  bodyLimit: 4 * MEGABYTE,
  async handle(platform, delivery) {
    const { connection, teamId } = await requireHooked(platform.db, delivery.params.connectionId);
    const events =
      channelOf(connection).readWebhook?.(openLine(platform, connection), delivery) ?? [];
    // Whoever holds this connection's secret speaks for their own team's accounts, and no others.
    const ofTeam = await selectConnected(platform.db).where(
      and(eq(agents.teamId, teamId), eq(connections.kind, connection.kind)),
    );
    for (const { connection: each } of ofTeam) {
      const its = events.filter(
        ({ accountId = connection.accountId }) => accountId === each.accountId,
      );
      if (its.length > 0) await storeEvents(platform.actingFor(each.agentId), each, its);
    }
    const { acknowledgement: xml } = channelOf(connection);
    return xml ? { xml } : undefined;
  },
};

export const channelHandshake: RawRoute = {
  url: webhookPath(":connectionId"),
  async handle({ db, secrets, transact }, { params, query }, reply) {
    const { connection } = await requireHooked(db, params.connectionId);
    const given = z.record(z.string(), z.string()).catch({}).parse(query);
    const asked = channelOf(connection).readHandshake?.(given);
    if (!asked || !isSameSecret(asked.token, verifyTokenOf(secrets, connection)))
      throw forbidden("That is not this connection's verify token.");
    await transact(async (tx) => {
      await tx
        .update(connections)
        .set({ verifiedAt: tx.now })
        .where(eq(connections.id, connection.id));
      await tellOfChannels(tx, connection.agentId);
    });
    return reply.type("text/plain").send(asked.answer);
  },
};
