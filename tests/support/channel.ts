import { randomUUID } from "node:crypto";
import { afterAll } from "vitest";
import { channelThreadContract, connectChannelContract } from "@/shared/contracts/channels";
import {
  getConversationContract,
  listConversationsContract,
  listMessagesContract,
  replyContract,
} from "@/shared/contracts/conversations/conversations";
import { startTelegram } from "@/tests/stand-ins/telegram";
import { type TestServer, until } from "./test-server";

type Business = Pick<Awaited<ReturnType<TestServer["business"]>>, "owner" | "agentId">;

/** The team's side of the chat that `name` has on a channel. */
export async function inboxOf({ owner, agentId }: Business, name?: string) {
  const { conversationId } = await until(async () =>
    (await owner.all(listConversationsContract, { agentId })).find(
      ({ channel, visitorName }) => channel && (!name || visitorName === name),
    ),
  );
  const key = { conversationId };
  const thread = async () => (await owner.call(channelThreadContract, key)) ?? undefined;
  return {
    key,
    thread,
    conversation: () => owner.call(getConversationContract, key),
    messages: () => owner.all(listMessagesContract, key),
    reply: (content: string) =>
      owner.call(replyContract, { ...key, messageId: randomUUID(), content }),
    delivery: async (seq: number) => (await thread())?.deliveries.find((each) => each.seq === seq),
  };
}

/** The next message that someone gets, after `act`. */
export async function replyTo<Message>({ inbox }: { inbox: () => Message[] }, act: () => unknown) {
  const before = inbox().length;
  await act();
  return until(() => inbox()[before]);
}

/** Telegram's stand-in, as the channel on which the layer is tried. Give `settings` to the file's server. */
export function withTelegram(now: () => Date) {
  const starting = startTelegram(() => now().getTime());
  afterAll(async () => (await starting).close());

  async function connectBot({ owner, agentId }: Business) {
    const bot = (await starting).newBot();
    const connect = () =>
      owner.call(connectChannelContract, {
        agentId,
        kind: "telegram",
        settings: { token: bot.token },
      });
    const { channelId } = await connect();

    function customer(name?: string) {
      const user = bot.newUser(name);
      const awaitReply = (act: () => unknown) => replyTo(user, act);
      return {
        ...user,
        awaitReply,
        say: (text: string) => awaitReply(() => user.write(text)),
        pick: (label: string, from = user.inbox().slice(-1)[0]) =>
          awaitReply(() => user.tap(from, label)),
      };
    }
    return { bot, channelId, connect, customer };
  }
  return { settings: async () => (await starting).env, connectBot };
}
