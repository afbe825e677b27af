import type { AgentRow } from "@/server/features/agents/tables";
import type { Config } from "@/server/platform/config/config";
import type { Platform, Tx } from "@/server/platform/platform";
import { findDomain, findHolder, isLive } from "./domains";

/** A domain points at this server's host, so the scheme and the port stay. */
function linkTo(config: Config, page: string, domain?: string) {
  const link = new URL(page, config.PUBLIC_URL);
  if (domain) link.hostname = domain;
  return link.href;
}

/** The link to one of an agent's pages, given as a path or in full: at its own domain, if that works. */
export async function visitorLink(tx: Tx, agent: AgentRow, page: string) {
  const row = await findDomain(tx, agent.id);
  const works = row?.wasReached && (await isLive(tx, tx.config, agent, row));
  return linkTo(tx.config, page, works ? row.domain : undefined);
}

/** The way back for a visitor who is at `hostname`, since a browser keeps a visit for one origin. */
export async function returnLink(
  platform: Platform,
  hostname: string,
  agentId: string,
  page: string,
) {
  const holder = await findHolder(platform, hostname);
  const isOwn = holder?.isLive && holder.agent.id === agentId;
  return linkTo(platform.config, page, isOwn ? holder.row.domain : undefined);
}
