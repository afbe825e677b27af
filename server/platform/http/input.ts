import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { invalidInput } from "@/shared/errors";
import { type Actor, isApiKey } from "../actor";
import type { Platform } from "../platform";
import { decrypt, verifySignature } from "./envelope";
import { storable } from "./storable";
import type { Form } from "./uploads";

const sealedBodySchema = z.object({ data: z.string() });

/** Checks the envelope of a browser's session and takes out what it carries. */
function openEnvelope(request: FastifyRequest, form: Form | undefined, key: string, now: Date) {
  const signature = {
    hmac: request.headers.hmac?.toString(),
    timestamp: request.headers.timestamp?.toString(),
  };
  if (request.method !== "POST") {
    verifySignature({ ...signature, content: request.url.replace(/^[^?]*\??/, "") }, key, now);
    return request.query;
  }
  const body = form ? { data: form.fields.encryptedData } : request.body;
  const data = sealedBodySchema.safeParse(body).data?.data ?? "";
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
  form: Form | undefined,
  schema: z.ZodObject,
  actor: Actor | null,
  { secrets, now }: Platform,
) {
  const plain = request.method === "POST" ? (form?.fields ?? request.body) : request.query;
  const given =
    actor && !isApiKey(actor)
      ? openEnvelope(request, form, secrets.envelopeKey(actor.tokenId), form?.startedAt ?? now())
      : plain;

  const fields = storable(given ?? {});
  const parsed = schema.safeParse(form ? Object.assign({}, fields, form.files) : fields, {
    error: nameTheField,
  });
  if (!parsed.success) throw invalidInput(parsed.error.issues[0]?.message ?? "Invalid input.");
  return parsed.data;
}
