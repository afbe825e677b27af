import { findAgentByIdOrUsername } from "@/server/features/agents/find-agent";
import { agentPage } from "@/server/features/agents/public-page";
import type { AgentRow } from "@/server/features/agents/tables";
import { readPolicies } from "@/server/features/catalog/policies";
import { listProducts } from "@/server/features/catalog/read-products";
import { isBookable } from "@/server/features/scheduling/slots/offer";
import { storableText } from "@/server/platform/calls/storable";
import type { Db } from "@/server/platform/database/database";
import { NO_SUCH_PAGE, type PageContent, type PageRoute } from "@/server/platform/http/pages";
import type { Platform } from "@/server/platform/platform";
import { embedPath, type Offers, pageTitleOf } from "@/shared/publishing/public-page";
import { findDomain, isLive } from "./domains";
import { readPageSettings } from "./page-settings";
import { describeBusiness } from "./structured-data";

const readOffers = async (db: Db, agent: AgentRow): Promise<Offers> => ({
  booking: await isBookable(db, agent),
  products:
    agent.isActive &&
    (await listProducts(db, agent.id, { limit: 1 }, { onSale: true })).rows.length > 0,
  policies: (await readPolicies(db, agent.id)).some(({ enabled }) => enabled),
});

export async function chatPage(platform: Platform, agent: AgentRow): Promise<PageContent> {
  const { db, config } = platform;
  const { pageTitle, pageDescription, shareImage } = await readPageSettings(db, agent.id);
  const domain = await findDomain(db, agent.id);
  const image = shareImage ?? agent.logo;
  const data = { page: "chat", offers: await readOffers(db, agent) };
  const share = {
    url:
      domain && (await isLive(db, config, agent, domain))
        ? `https://${domain.domain}/`
        : `${config.PUBLIC_URL}/${agent.username}`,
    description: pageDescription || agent.bio,
    image: image ? new URL(image, config.PUBLIC_URL).href : undefined,
  };
  return {
    ...agentPage(agent, pageTitle || pageTitleOf(agent), data),
    share,
    structuredData: await describeBusiness(platform, agent, share),
  };
}

export const chatPages: PageRoute[] = [
  {
    url: "/:username",
    async render(platform, { username = "" }) {
      const agent = await findAgentByIdOrUsername(platform.db, storableText(username));
      if (!agent) return NO_SUCH_PAGE;
      if (username !== agent.username) return { redirect: `/${agent.username}` };
      return chatPage(platform, agent);
    },
  },
  {
    url: embedPath(":id"),
    async render({ db }, { id = "" }) {
      const agent = await findAgentByIdOrUsername(db, storableText(id));
      if (!agent) return NO_SUCH_PAGE;
      return agentPage(agent, agent.name, { page: "embed", offers: await readOffers(db, agent) });
    },
  },
];
