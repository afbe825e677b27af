import { saveConnection } from "@/server/features/channels/connections";
import { channelOf } from "@/server/features/channels/registry";
import type { MakeThings } from "../thing";

export default (async ({ server, agentId, secret }) => {
  // It is stored as broken, so that nothing is asked of a provider.
  const channel = channelOf({ kind: "telegram" });
  const account = { accountId: agentId, label: secret, settings: { token: "1:not-a-real-token" } };
  return server.platform().transact(async (tx) => {
    const { channelId } = await saveConnection(tx, agentId, channel, account);
    await tx.execute("update channel_connections set fault = 'Its token was revoked.'");
    return { channelId };
  });
}) satisfies MakeThings;
