import { connectChannelContract } from "@/shared/contracts/channels";
import { startTelegram } from "@/tests/stand-ins/telegram";
import type { Row } from "../row";

export default (async () => {
  const telegram = await startTelegram();
  return {
    ...telegram,
    async connect(owner, agentId) {
      const bot = telegram.newBot();
      await owner.call(connectChannelContract, {
        agentId,
        kind: "telegram",
        settings: { token: bot.token },
      });
      const user = bot.newUser();
      return {
        email: "sam@example.com",
        write: user.write,
        tap: (label) => user.tap(user.inbox().slice(-1)[0], label),
        inbox: () =>
          user
            .inbox()
            .map(({ text, buttons }) => ({ text, buttons: buttons.map((each) => each.text) })),
        repeatAll: bot.repeatAll,
        setDown: (isDown) => (bot.refusesWith = isDown ? 502 : 0),
      };
    },
  };
}) satisfies Row;
