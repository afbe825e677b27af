import { randomUUID } from "node:crypto";
import { afterAll, onTestFinished } from "vitest";
import {
  connectChannelContract,
  disconnectChannelContract,
  listChannelsContract,
  updateChannelContract,
} from "@/shared/contracts/channels";
import { listConversationsContract } from "@/shared/contracts/conversations/conversations";
import { POTTERY_TEXT } from "@/tests/fixtures/pottery";
import { startMailProvider } from "@/tests/stand-ins/mail-provider";
import { inboxOf } from "./channel";
import { until, useTestServer } from "./test-server";

export const PARKING_LETTER =
  "Hi,\n\nDo you have parking?\n\nThanks,\nAna\n-- \nAna Ruiz | 0117 496 0000";

/** A server for the file, and a provider at which each business has a mailbox. */
export function useMailServer() {
  const starting = startMailProvider();
  afterAll(async () => (await starting).close());
  const server = useTestServer(async () => {
    const { env, oauthEnv } = await starting;
    return { ...env, ...oauthEnv };
  });

  async function openStudio() {
    const provider = await starting;
    const business = await server.business({ knows: POTTERY_TEXT });
    const { owner, agentId } = business;
    const account = provider.newAccount();
    const connection = async () =>
      (await owner.call(listChannelsContract, { agentId })).connections[0];
    onTestFinished(async () => {
      const { channelId } = (await connection()) ?? {};
      if (channelId) await owner.call(disconnectChannelContract, { channelId });
    });
    const chats = () => owner.all(listConversationsContract, { agentId });
    const ana = account.newCustomer();

    return {
      ...business,
      provider,
      account,
      ana,
      chats,
      connection,
      inbox: (name?: string) => inboxOf(business, name),
      connect: (changes: Record<string, string> = {}) =>
        owner.call(connectChannelContract, {
          agentId,
          kind: "mail",
          settings: { ...provider.settingsOf(account), ...changes },
        }),
      letAgentAnswer: async () =>
        owner.call(updateChannelContract, {
          channelId: (await connection()).channelId,
          isDrafted: false,
        }),

      /** The mail that Ana gets next. */
      async answerTo(act: () => unknown) {
        const before = ana.inbox().length;
        await act();
        return until(() => ana.inbox()[before]);
      },

      /** Mail is read in order, so all before this one has been dealt with. Returns the others' chats. */
      async readAll() {
        const last = account.newCustomer(`Last ${randomUUID()}`);
        await last.write("Hello");
        await until(async () =>
          (await chats()).some(({ visitorName }) => visitorName === last.name),
        );
        await server.settled();
        return (await chats()).filter(({ visitorName }) => !visitorName.startsWith("Last "));
      },
    };
  }

  async function answeringStudio() {
    const studio = await openStudio();
    await studio.connect();
    await studio.letAgentAnswer();
    return studio;
  }
  return { server, openStudio, answeringStudio };
}
