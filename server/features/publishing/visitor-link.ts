import type { AgentRow } from "@/server/features/agents/tables";
import type { Tx } from "@/server/platform/platform";
import { findDomain, isLive } from "./domains";

/** The link to one of an agent's pages, given as a path or in full: at its own domain, if that is served. */
export async function visitorLink(tx: Tx, agent: AgentRow, page: string) {
  const link = new URL(page, tx.config.PUBLIC_URL);
  const row = await findDomain(tx, agent.id);
  // The domain points at this server's host, so the scheme and the port stay.
  if (row && (await isLive(tx, tx.config, agent, row))) link.hostname = row.domain;
  return link.href;
}
