import type { FastifyRequest } from "fastify";
import type { Contract } from "@/shared/contracts/contract";
import { type Actor, isApiKey } from "../actor";
import { assertAccess } from "../calls/access";
import type { Platform } from "../platform";
import { assertWithinRate } from "../rate-limits/rate-limit";

export const SESSION_COOKIE = "frontdesk_session";

/** Finds whom a token or key stands for. The accounts feature provides it. */
export type Authenticate = (platform: Platform, token: string) => Promise<Actor | null>;

export const bearerOf = ({ headers }: FastifyRequest) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];

export const countKeyCall = ({ db, now, config }: Platform, { tokenId }: Actor) =>
  assertWithinRate(db, now(), {
    of: "calls",
    by: tokenId,
    limit: config.LIMIT_API_KEY_CALLS_PER_MINUTE,
    period: "a minute",
  });

/** Who is calling, if they may make this call. A public call has no caller. */
export async function admitCaller(
  request: FastifyRequest,
  contract: Contract,
  platform: Platform,
  authenticate: Authenticate,
) {
  if (contract.access === "public") return null;

  const token = bearerOf(request) ?? request.cookies[SESSION_COOKIE];
  const actor = token ? await authenticate(platform, token) : null;

  assertAccess(actor, contract);

  if (actor && isApiKey(actor)) await countKeyCall(platform, actor);
  return actor;
}
