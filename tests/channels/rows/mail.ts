import { connectChannelContract, updateChannelContract } from "@/shared/contracts/channels";
import { startMailProvider } from "@/tests/stand-ins/mail-provider";
import type { Row } from "../row";

const asLetter = (text: string) => `Hi,\n\n${text}\n\nThanks,\nSam\n-- \nSam Reed | 0117 496 0000`;

export default (async () => {
  const provider = await startMailProvider();
  return {
    ...provider,
    async connect(owner, agentId) {
      const account = provider.newAccount();
      const { channelId } = await owner.call(connectChannelContract, {
        agentId,
        kind: "mail",
        settings: provider.settingsOf(account),
      });
      await owner.call(updateChannelContract, { channelId, isDrafted: false });
      const sam = account.newCustomer("Sam Reed");
      return {
        email: sam.email,
        write: (text) => (sam.inbox().length > 0 ? sam.reply : sam.write)(asLetter(text)),
        inbox: () => sam.inbox().map(({ text = "" }) => ({ text })),
        repeatAll: sam.repeatAll,
        setDown: (isDown) => (account.isSmtpDown = isDown),
      };
    },
  };
}) satisfies Row;
