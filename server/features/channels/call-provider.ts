import { fetch, type RequestInit } from "undici";
import { outbound, readUpTo } from "@/server/platform/outbound/outbound";
import type { Platform } from "@/server/platform/platform";
import { AppError, InvalidField } from "@/shared/contracts/errors";
import { ChannelFault } from "./channel";

/** With these, no byte of the request has left. */
const NEVER_CONNECTED =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

const codeOf = (error: unknown) =>
  error instanceof Error && error.cause instanceof Error && "code" in error.cause
    ? String(error.cause.code)
    : "";

type Request = RequestInit & { timeoutMs?: number; maxMb?: number };

/**
 * A request to an address that the operator chose; one from a message goes through `outbound`.
 * It resolves for any status. The address may hold a token, so no fault repeats it.
 */
export async function callProvider(
  provider: string,
  url: string | URL,
  { timeoutMs = 30_000, maxMb = 20, signal, ...request }: Request = {},
) {
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(url, {
      ...request,
      redirect: "error",
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const { ok, status, headers } = response;
    const bytes = await readUpTo(response, maxMb);
    const isJson = headers.get("content-type")?.includes("json");
    return {
      ok,
      status,
      headers,
      bytes,
      body: isJson ? (JSON.parse(bytes.toString()) as unknown) : undefined,
    };
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw NEVER_CONNECTED.test(codeOf(error))
      ? new ChannelFault("busy", `${provider} can't be reached.`)
      : new ChannelFault("unsure", `${provider} did not answer.`);
  }
}

/** A file at an address that a message named. */
export async function download(
  { service, config }: Platform,
  url: string,
  headers?: Record<string, string>,
) {
  const reply = await service(outbound).request(url, {
    headers,
    maxMb: config.LIMIT_ATTACHMENT_MB,
  });
  if (reply.ok) return new Blob([reply.bytes]);
  throw new ChannelFault(
    reply.status >= 500 ? "busy" : "refused",
    "It could no longer be fetched.",
  );
}

/** While connecting, details that the provider does not accept are the fault of this field. */
export const blame = (field: string) => (error: unknown) => {
  throw error instanceof ChannelFault && error.kind === "broken"
    ? new InvalidField(error.message, field)
    : error;
};
