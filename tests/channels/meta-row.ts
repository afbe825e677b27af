import { connectChannelContract } from "@/shared/contracts/channels";
import { startMeta } from "@/tests/stand-ins/meta";
import type { Row } from "./row";

export const metaRow =
  (kind: "whatsapp" | "instagram"): Row =>
  async () => {
    const meta = await startMeta();
    const { WHATSAPP_URL, INSTAGRAM_URL, ...common } = meta.env;
    return {
      env: { ...common, ...(kind === "whatsapp" ? { WHATSAPP_URL } : { INSTAGRAM_URL }) },
      close: meta.close,
      async connect(owner, agentId) {
        const account = kind === "whatsapp" ? meta.newWhatsApp() : meta.newInstagram();
        const { webhook } = await owner.call(connectChannelContract, {
          agentId,
          kind,
          settings: account.settings(),
        });
        if (webhook) await account.verify(webhook);
        const user = account.newUser();
        return {
          ...user,
          email: "sam@example.com",
          inbox: () =>
            user
              .inbox()
              .map(({ text, buttons }) => ({ text, buttons: buttons.map(({ title }) => title) })),
          repeatAll: account.repeatAll,
          setDown: (isDown) => (account.refusesWith = isDown ? 2 : 0),
        };
      },
    };
  };
