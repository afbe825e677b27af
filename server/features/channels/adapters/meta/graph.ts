// What Meta's two APIs have in common.
import { createHmac } from "node:crypto";
import { FormData } from "undici";
import { z } from "zod";
import { httpUrl } from "@/server/platform/config/settings";
import type { Delivery } from "@/server/platform/http/webhook-route";
import { isSameSecret } from "@/server/platform/secrets";
import { forbidden, invalidInput } from "@/shared/contracts/errors";
import { callProvider } from "../../call-provider";
import { ChannelFault } from "../../channel";

export const metaSettings = z.object({
  WHATSAPP_URL: httpUrl.default("https://graph.facebook.com/v26.0"),
  INSTAGRAM_URL: httpUrl.default("https://graph.instagram.com/v26.0"),
});

const errorSchema = z.object({
  error: z.object({
    code: z.number(),
    error_subcode: z.number().optional(),
    message: z.string().default(""),
    is_transient: z.boolean().optional(),
  }),
});

const RATE_LIMITS = [4, 17, 32, 613, 80007, 130429, 131056];
const OUTAGES = [1, 2, 131000, 131016];

export interface Api {
  title: string;
  root: string;
  token: string;
  /** How the owner gets a new token. */
  onBadToken: string;
  /** Our words for its error codes and subcodes. */
  causes: Record<number, string>;
}

function faultOf({ title, onBadToken, causes }: Api, status: number, body: unknown) {
  const error = errorSchema.safeParse(body).data?.error;
  // A gateway's own page says nothing of whether the request got through it.
  if (!error)
    return new ChannelFault(status === 503 ? "busy" : "unsure", `${title} did not answer.`);
  const { code, error_subcode: subcode = 0, message, is_transient: isTransient } = error;
  if (code === 190)
    return new ChannelFault("broken", `${title} does not accept the access token. ${onBadToken}`);
  if (RATE_LIMITS.includes(code)) return new ChannelFault("busy", `${title} asks us to slow down.`);
  if (isTransient || OUTAGES.includes(code))
    return new ChannelFault("busy", `${title} is having trouble.`);
  const cause = causes[subcode] ?? causes[code] ?? `${title} refused it. ${message}`;
  return new ChannelFault("refused", cause);
}

/** A POST if there is something to `send`. */
export async function callGraph<Reply>(
  api: Api,
  path: string,
  reply: z.ZodType<Reply>,
  send?: object,
) {
  const isJson = send && !(send instanceof FormData);
  const { ok, status, body } = await callProvider(api.title, new URL(path, `${api.root}/`), {
    method: send ? "POST" : "GET",
    headers: {
      authorization: `Bearer ${api.token}`,
      ...(isJson && { "content-type": "application/json" }),
    },
    body: send instanceof FormData ? send : JSON.stringify(send),
  });
  if (!ok) throw faultOf(api, status, body);
  return reply.parse(body);
}

/** The entries of a delivery that was signed with one of these secrets. */
export function readEntries({ body, header }: Delivery, secrets: (string | undefined)[]) {
  const isSignedWith = (secret?: string) =>
    secret &&
    isSameSecret(
      header("x-hub-signature-256"),
      `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
    );
  if (!secrets.some(isSignedWith))
    throw forbidden("The signature does not match the app's secret.");
  try {
    return z.object({ entry: z.array(z.unknown()) }).parse(JSON.parse(body.toString())).entry;
  } catch {
    throw invalidInput("That is not one of Meta's deliveries.");
  }
}

/** The items that are of this shape. One of a kind that Meta has added since must not cost us the rest. */
export const those = <Item>(item: z.ZodType<Item>) =>
  z
    .array(z.unknown())
    .default([])
    .transform((all) => all.flatMap((each) => item.safeParse(each).data ?? []));

export const readHandshake = (query: Record<string, string>) => ({
  token: query["hub.verify_token"] ?? "",
  answer: query["hub.challenge"] ?? "",
});
