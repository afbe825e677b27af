// Which requests reach an endpoint. The SDK checks neither the host, the origin nor a key.
import { authenticate } from "@/server/features/accounts/tokens";
import { findHolder } from "@/server/features/publishing/domains";
import { bearerOf } from "@/server/platform/http/access";
import type { RawRequest } from "@/server/platform/http/raw-route";
import type { Platform } from "@/server/platform/platform";
import { AppError, forbidden } from "@/shared/contracts/errors";
import { isLocalAddress } from "@/shared/text/local-address";

/** A name that is not ours may be an attacker's, pointed at this server from inside someone's browser. */
async function isOurHost(platform: Platform, { hostname }: URL, agentId?: string) {
  if (hostname === new URL(platform.config.PUBLIC_URL).hostname) return true;
  if (isLocalAddress(`http://${hostname}`)) return true;
  const holder = await findHolder(platform, hostname);
  return !!holder?.isLive && holder.agent.id === agentId;
}

/** No other site's page may call, so none gets round an agent's allowed sites. */
export async function assertHostAndOrigin(
  platform: Platform,
  request: RawRequest,
  agentId?: string,
) {
  const { PUBLIC_URL } = platform.config;
  const asked = URL.parse(`${new URL(PUBLIC_URL).protocol}//${request.host}`);
  if (!asked || !(await isOurHost(platform, asked, agentId)))
    throw forbidden(`This endpoint is not served under that host name. Use ${PUBLIC_URL}.`);
  const { origin } = request.headers;
  if (origin !== undefined && origin !== PUBLIC_URL && origin !== asked.origin)
    throw forbidden("A page on another site cannot call this endpoint.");
}

export async function requireKey(platform: Platform, request: RawRequest) {
  const key = bearerOf(request);
  const actor = key ? await authenticate(platform, key) : null;
  if (actor?.kind === "member" && actor.via === "apiKey") return actor;
  throw new AppError(
    401,
    "unauthorized",
    'Send an API key as "Authorization: Bearer KEY". Make one in the dashboard, under Keys & Browsers.',
  );
}
