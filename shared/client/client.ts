import type { Endpoint, Page } from "@/shared/contracts/endpoint";
import { REVISION, REVISION_HEADER } from "@/shared/extension/revision";
import { encrypt, sign } from "./envelope";

/** A dashboard session has only a key, since its token is a cookie. An API key is only a token. */
export interface Credentials {
  token?: string;
  key?: string;
}

export class ApiError extends Error {
  constructor(
    /** 0 when no reply came. */
    readonly status: number,
    readonly code: string,
    message: string,
    /** The path of the input at fault, such as `seller.name`. */
    readonly field?: string,
  ) {
    super(message);
    this.name = "ApiError";
  }
}

export const isSignedOutError = (error: unknown) =>
  error instanceof ApiError && error.code === "unauthorized";

type Reply<Result> =
  | { error: false; result: Result; nextCursor?: string }
  | { error: true; result: string; code: string; field?: string };

interface CallOptions {
  signal?: AbortSignal;
}

interface ClientOptions {
  /** The server's origin; "" for the page's own. */
  baseUrl: string;
  credentials?: Credentials;
  onSignedOut?: () => void;
  /** Told when the plan refuses a change. A refused read is for its screen to explain. */
  onPlanLimit?: (message: string) => void;
}

export type Client = ReturnType<typeof createClient>;

export function createClient({
  baseUrl,
  credentials = {},
  onSignedOut,
  onPlanLimit,
}: ClientOptions) {
  const { token, key } = credentials;
  let clockOffsetMs = 0;

  /** Timestamps follow the server's clock, so a wrong one on this device does no harm. */
  function setServerTime(serverTimeMs: number) {
    if (serverTimeMs > 0) clockOffsetMs = serverTimeMs - Date.now();
  }

  function signature(content: string): Record<string, string> {
    if (!key) return {};
    const timestamp = Math.floor((Date.now() + clockOffsetMs) / 1000);
    return { HMAC: sign(content, timestamp, key), Timestamp: String(timestamp) };
  }

  function buildRequest({ method, path }: Endpoint, input: object) {
    const url = `${baseUrl}/api/${path}`;
    const headers: Record<string, string> = token
      ? { Authorization: `Bearer ${token}`, [REVISION_HEADER]: String(REVISION) }
      : {};
    if (method !== "POST") {
      const query = toQueryString(input);
      return { url: `${url}?${query}`, method, headers: { ...headers, ...signature(query) } };
    }
    const entries = Object.entries(input);
    const files = entries.filter((entry): entry is [string, File] => entry[1] instanceof File);
    const fields = entries.filter(([, value]) => !(value instanceof File));
    const json = JSON.stringify(Object.fromEntries(fields));
    const data = key ? encrypt(json, key) : "";
    if (files.length > 0) {
      const body = toForm([...(key ? [["encryptedData", data] as const] : fields), ...files]);
      return { url, method, headers: { ...headers, ...signature(data) }, body };
    }
    return {
      url,
      method,
      headers: { ...headers, ...signature(data), "Content-Type": "application/json" },
      body: key ? JSON.stringify({ data }) : json,
    };
  }

  async function exchange<Result>(target: Endpoint, input: object, { signal }: CallOptions) {
    const { url, ...request } = buildRequest(target, input);
    const response = await fetch(url, { ...request, signal }).catch((error: unknown) => {
      if (signal?.aborted) throw error;
      throw new ApiError(0, "offline", "We couldn't reach the server. Check your connection.");
    });
    setServerTime(Number(response.headers.get("Server-Time")));
    const reply = (await response.json().catch(() => null)) as Reply<Result> | null;
    if (typeof reply?.error !== "boolean") {
      throw new ApiError(response.status, "no_data", "No data received from server");
    }
    return { status: response.status, reply };
  }

  async function send<Result>(target: Endpoint, input: object, options: CallOptions = {}) {
    let { status, reply } = await exchange<Result>(target, input, options);
    if (reply.error && reply.code === "stale_timestamp") {
      ({ status, reply } = await exchange<Result>(target, input, options));
    }
    if (!reply.error) return reply;

    const error = new ApiError(status, reply.code, reply.result, reply.field);
    if (isSignedOutError(error)) onSignedOut?.();
    if (error.code === "plan_limit" && target.method !== "GET") onPlanLimit?.(error.message);
    throw error;
  }

  async function call<Input extends object, Output>(
    target: Endpoint<Input, Output>,
    input: NoInfer<Input>,
    options?: CallOptions,
  ): Promise<Output> {
    return (await send<Output>(target, input, options)).result;
  }

  async function page<Input extends object, Row>(
    target: Endpoint<Input, Row[]>,
    input: NoInfer<Input>,
    options?: CallOptions,
  ): Promise<Page<Row>> {
    const { result, nextCursor } = await send<Row[]>(target, input, options);
    return { rows: result, nextCursor };
  }

  /** Every page of a list. */
  async function all<Input extends object, Row>(
    target: Endpoint<Input, Row[]>,
    input: NoInfer<Input>,
    options?: CallOptions,
  ): Promise<Row[]> {
    const rows: Row[] = [];
    let cursor: string | undefined;
    do {
      const next = await page(target, { ...input, limit: 1000, cursor }, options);
      rows.push(...next.rows);
      cursor = next.nextCursor;
    } while (cursor);
    return rows;
  }

  /** What the socket presents in place of headers. */
  const handshake = () => ({ token, revision: REVISION, ...signature("") });

  return { baseUrl, call, page, all, handshake, setServerTime };
}

function toForm(entries: (readonly [string, unknown])[]) {
  const form = new FormData();
  for (const [name, value] of entries) {
    if (typeof value === "string" || value instanceof File) form.append(name, value);
    else if (value !== undefined && value !== null) form.append(name, JSON.stringify(value));
  }
  return form;
}

function toQueryString(input: object) {
  const given = Object.entries(input).filter(([, value]) => value !== undefined && value !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
