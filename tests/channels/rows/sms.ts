import { connectChannelContract } from "@/shared/contracts/channels";
import { startTwilio } from "@/tests/stand-ins/twilio";
import type { Row } from "../row";

export default (async () => {
  const twilio = await startTwilio();
  return {
    ...twilio,
    async connect(owner, agentId) {
      const account = twilio.newAccount();
      const { webhook } = await owner.call(connectChannelContract, {
        agentId,
        kind: "sms",
        settings: account.settings(),
      });
      account.pointAt(webhook?.url ?? "");
      return {
        ...account.newUser(),
        email: "sam@example.com",
        repeatAll: account.repeatAll,
        setDown: (isDown) => (account.refusesWith = isDown ? 503 : 0),
      };
    },
  };
}) satisfies Row;
