import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { invalidInput } from "@/shared/errors";
import { type Actor, isApiKey } from "../actor";
import type { Platform } from "../platform";
import { decrypt, verifySignature } from "./envelope";

const MAX_DEPTH = 20;
const sealedBodySchema = z.object({ data: z.string() });

/** PostgreSQL stores neither NUL nor half of a surrogate pair, and pasted text can hold both. */
export const storableText = (text: string) =>
  text.replaceAll("\0", "").replace(/\p{Surrogate}/gu, "\uFFFD");

function storable(value: unknown, depth = 0): unknown {
  if (typeof value === "string") return storableText(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw invalidInput("The request is nested too deeply.");
  if (Array.isArray(value)) return value.map((item) => storable(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [storableText(name), storable(item, depth + 1)]),
  );
}

/** Checks the envelope of a browser's session and takes out what it carries. */
function openEnvelope(request: FastifyRequest, key: string, now: Date) {
  const signature = {
    hmac: request.headers.hmac?.toString(),
    timestamp: request.headers.timestamp?.toString(),
  };
  if (request.method !== "POST") {
    verifySignature({ ...signature, content: request.url.replace(/^[^?]*\??/, "") }, key, now);
    return request.query;
  }
  const data = sealedBodySchema.safeParse(request.body).data?.data ?? "";
  verifySignature({ ...signature, content: data }, key, now);
  return decrypt(data, key);
}

/** A contract's own messages are whole sentences. zod's are given the field's name. */
const nameTheField: z.core.$ZodErrorMap = (issue) => {
  const field = issue.path?.join(".") || "The request";
  if (issue.input === undefined) return `${field} is required.`;
  const standard = z.config().localeError?.(issue);
  return `${field}: ${typeof standard === "string" ? standard : standard?.message}`;
};

export function readInput(
  request: FastifyRequest,
  schema: z.ZodObject,
  actor: Actor | null,
  { secrets, now }: Platform,
) {
  const plain = request.method === "POST" ? request.body : request.query;
  const given =
    actor && !isApiKey(actor)
      ? openEnvelope(request, secrets.envelopeKey(actor.tokenId), now())
      : plain;

  const parsed = schema.safeParse(storable(given ?? {}), { error: nameTheField });
  if (!parsed.success) throw invalidInput(parsed.error.issues[0]?.message ?? "Invalid input.");
  return parsed.data;
}
