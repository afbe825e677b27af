import { Agent, fetch, type Response } from "undici";
import { version } from "@/package.json";
import { AppError, invalidInput, tooLarge } from "@/shared/contracts/errors";
import { MEGABYTE } from "../config/config";
import { defineService } from "../platform";
import { isListed } from "./addresses";
import { decodeText } from "./decode-text";
import { checkAddress, lookUpPublic } from "./guard";
import { outboundSettings } from "./settings";

export interface OutboundRequest {
  /** Only a GET follows redirects; any other method gets the redirect as its reply. */
  method?: "GET" | "POST" | "PUT" | "DELETE";
  /** Apart from `accept` and `user-agent`, they are not passed on to another origin. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Counted after decompression. */
  maxMb: number;
  /** For the whole exchange: every redirect, and the body. */
  timeoutMs?: number;
}

const MAX_REDIRECTS = 5;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
export const USER_AGENT = `Mozilla/5.0 (compatible; AIFrontDesk/${version})`;

const unreachable = (message: string, cause?: unknown) =>
  new AppError(502, "unreachable", message, { cause });

function explain(error: unknown, host: string) {
  const cause = error instanceof TypeError ? error.cause : error;
  if (cause instanceof AppError) return cause;
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
  if (/ENOTFOUND|EAI_AGAIN/.test(code)) {
    return unreachable(`We couldn't find ${host}. Check the address.`, cause);
  }
  if (/CERT|TLS|SSL|SIGNATURE/.test(code)) {
    return unreachable(`${host} has no valid security certificate.`, cause);
  }
  return unreachable(`The connection to ${host} failed. Check the address, or try later.`, cause);
}

export async function readUpTo(response: Response, maxMb: number) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxMb * MEGABYTE) {
      throw tooLarge(`What ${new URL(response.url).host} sent is over the limit of ${maxMb} MB.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readReply(response: Response, url: URL, maxMb: number) {
  const bytes = await readUpTo(response, maxMb);
  const { ok, status, headers } = response;
  const contentType = headers.get("content-type") ?? "";
  return {
    /** Where the redirects ended. */
    url,
    ok,
    status,
    headers,
    mediaType: contentType.replace(/;.*/, "").trim().toLowerCase(),
    bytes,
    text: () => decodeText(bytes, contentType),
  };
}

export function createOutbound(allowedHosts: readonly string[]) {
  const toPublicHosts = new Agent({ connect: { lookup: lookUpPublic } });
  const toListedHosts = new Agent();

  async function follow(first: URL, request: OutboundRequest, signal: AbortSignal) {
    const { method = "GET", body, maxMb } = request;
    const headers = new Headers(request.headers);
    const commonHeaders = {
      "user-agent": headers.get("user-agent") ?? USER_AGENT,
      accept: headers.get("accept") ?? "*/*",
    };
    let url = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      checkAddress(url, allowedHosts);
      const response = await fetch(url, {
        method,
        body,
        signal,
        headers: {
          ...commonHeaders,
          ...(url.origin === first.origin && Object.fromEntries(headers)),
        },
        redirect: "manual",
        dispatcher: isListed(url, allowedHosts) ? toListedHosts : toPublicHosts,
      });
      const location = REDIRECT_STATUSES.has(response.status) && response.headers.get("location");
      if (!location || method !== "GET") return readReply(response, url, maxMb);
      await response.body?.cancel();
      url = new URL(location, url);
    }
    throw unreachable(`${first.host} redirects more than ${MAX_REDIRECTS} times.`);
  }

  return {
    /** Resolves for any status. Throws an `AppError` that names the cause when there is no reply. */
    async request(address: string, request: OutboundRequest) {
      if (!URL.canParse(address)) throw invalidInput("That is not a web address.");
      const url = new URL(address);
      const { timeoutMs = 20_000 } = request;
      const signal = AbortSignal.timeout(timeoutMs);
      try {
        return await follow(url, request, signal);
      } catch (error) {
        if (!signal.aborted) throw explain(error, url.host);
        throw unreachable(`${url.host} took more than ${timeoutMs / 1000} seconds to answer.`);
      }
    },
    async close() {
      await Promise.all([toPublicHosts.destroy(), toListedHosts.destroy()]);
    },
  };
}

/** The one door for every address that a user supplies: `platform.service(outbound).request(…)`. */
export const outbound = defineService({
  open: ({ config }) => createOutbound(config.of(outboundSettings).ALLOWED_PRIVATE_HOSTS),
  close: (client) => client.close(),
});
