import { randomInt } from "node:crypto";
import { RESERVED_SEGMENTS } from "@/shared/reserved-paths";

/** Shorter than a UUID, so that a username is never taken for an agent's id. */
const MAX_STEM_LENGTH = 30;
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
