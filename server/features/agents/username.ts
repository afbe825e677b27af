import { randomInt } from "node:crypto";
import { sql } from "drizzle-orm";
import type { Tx } from "@/server/platform/platform";
import { MAX_USERNAME_LENGTH } from "@/shared/agent-limits";
import { RESERVED_SEGMENTS } from "@/shared/reserved-paths";
import { findAgentByIdOrUsername } from "./find-agent";

const MAX_STEM_LENGTH = MAX_USERNAME_LENGTH - "-abcd".length;
const NUMBERED_TRIES = 9;

function stemOf(name: string) {
  const stem = name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, MAX_STEM_LENGTH)
    .replace(/^-|-$/g, "");
  return stem || "agent";
}

/** Usernames to try for a name, the best first, without end. */
export function* usernamesFor(name: string): Generator<string, never> {
  const stem = stemOf(name);
  if (!RESERVED_SEGMENTS.has(stem)) yield stem;
  for (let number = 2; number <= NUMBERED_TRIES; number += 1) yield `${stem}-${number}`;
  while (true) yield `${stem}-${randomInt(36 ** 3, 36 ** 4).toString(36)}`;
}

/** The agent that has or had this username. Nobody else can take it until the transaction ends. */
export async function lockUsername(tx: Tx, username: string) {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`username:${username}`}))`);
  return findAgentByIdOrUsername(tx, username);
}
