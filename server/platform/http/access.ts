import type { FastifyRequest } from "fastify";
import type { Contract } from "@/shared/contracts/contract";
import { AppError } from "@/shared/contracts/errors";
import { REVISION, REVISION_HEADER } from "@/shared/extension/revision";
import { EXTENSION_PATH } from "@/shared/paths/admin";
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

/** Its token stays good, so it goes on where it left off once it has been updated. */
export function assertUpToDate({ config }: Platform, actor: Actor | null, revision: unknown) {
  if (actor?.kind !== "member" || actor.via !== "extension" || Number(revision) >= REVISION) return;
  throw new AppError(
    400,
    "extension_outdated",
    `This extension needs updating, because your server has been upgraded. Get the new one at ${config.PUBLIC_URL}${EXTENSION_PATH}`,
  );
}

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
  assertUpToDate(platform, actor, request.headers[REVISION_HEADER]);

  if (actor && isApiKey(actor)) await countKeyCall(platform, actor);
  return actor;
}
