import type { Member } from "@/server/platform/actor";
import type { Platform } from "@/server/platform/platform";
import type { Check } from "@/shared/contracts/channels";
import { AppError } from "@/shared/contracts/errors";
import { ChannelFault } from "./channel";
import { changeConnection, countTry, requireConnection } from "./connections";
import { openLine } from "./line";
import { channelOf } from "./registry";

function problemOf(error: unknown) {
  if (error instanceof ChannelFault || error instanceof AppError) return error.message;
  throw error;
}

const step = (title: string, isDone: unknown, problem: string): Check =>
  isDone ? { title } : { title, problem };

/** Tests each step of the set-up. Details that work again, as after an outage, mend the connection. */
export async function checkConnection(platform: Platform, actor: Member, connectionId: string) {
  const connection = await requireConnection(platform.db, actor, connectionId);
  await countTry(platform, actor);
  const [channel, line] = [channelOf(connection), openLine(platform, connection)];
  const accepted = "The details are accepted";
  const refusal = await channel.connect(platform, line.settings).then(() => undefined, problemOf);
  if (refusal) return [{ title: accepted, problem: refusal }];
  if (connection.fault)
    await platform.transact((tx) => changeConnection(tx, actor, connectionId, { fault: null }));

  const own = await channel
    .check?.(line)
    .catch((error: unknown) => [{ title: "The account is ready", problem: problemOf(error) }]);
  return [
    { title: accepted },
    ...(own ?? []),
    channel.readWebhook &&
      step(
        "This server has a public address",
        platform.config.isHttps,
        "Messages can only be delivered to an https address. The server's operator sets one under Go live.",
      ),
    channel.readHandshake &&
      step(
        "The callback address is verified",
        connection.verifiedAt ?? connection.lastHeardAt,
        "Give the provider the callback address and the verify token.",
      ),
    step(
      "A message has arrived",
      connection.lastHeardAt,
      `Write to ${connection.label} as a customer would, then test again.`,
    ),
  ].filter((check) => !!check);
}
