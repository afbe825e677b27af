// The Standard Webhooks scheme, for which most languages have a library that verifies it.
import { createHmac, randomBytes } from "node:crypto";

const SECRET_PREFIX = "whsec_";

export const newSigningSecret = () => SECRET_PREFIX + randomBytes(32).toString("base64");

export function signatureHeaders(secret: string, id: string, sentAt: Date, body: string) {
  const timestamp = String(Math.floor(sentAt.getTime() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return {
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
}
