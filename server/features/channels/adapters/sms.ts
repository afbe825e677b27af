// Text messages, through Twilio.
import { createHmac } from "node:crypto";
import { parsePhoneNumberFromString } from "libphonenumber-js";
import { z } from "zod";
import { httpUrl } from "@/server/platform/config/settings";
import type { Platform } from "@/server/platform/platform";
import { isSameSecret } from "@/server/platform/secrets";
import { forbidden, InvalidField } from "@/shared/contracts/errors";
import { plainNumber } from "@/shared/text/typed-text";
import { blame, callProvider, download } from "../call-provider";
import { type ChannelEvent, ChannelFault, defineChannel, type Line } from "../channel";

const operatorSettings = z.object({ TWILIO_URL: httpUrl.default("https://api.twilio.com") });

const settings = z.object({
  accountSid: z.string().regex(/^AC\w+$/, "An Account SID begins with AC."),
  authToken: z.string(),
  number: z
    .string()
    .transform((typed) => parsePhoneNumberFromString(plainNumber(typed))?.number ?? "")
    .pipe(z.string().min(1, "Write the number with its country code, as in +44 7700 900123.")),
});
type Settings = z.output<typeof settings>;

const OPTED_OUT = 21610;
const CAUSES: Record<number, string> = {
  21211: "That is not a number that can get a text.",
  21408: "Your Twilio account may not text their country. Allow it under Geo permissions.",
  21608: "A Twilio trial can text only the numbers that you have verified.",
  [OPTED_OUT]: "They have asked for no more messages.",
  21614: "That is not a mobile number.",
  30003: "Their phone is off, or out of reach.",
  30005: "Their number is not in use.",
  30006: "Their number is a landline.",
  30007: "Their carrier took it for spam.",
  30034: "Your number must be registered for A2P 10DLC to text the United States.",
};

/** Twilio obeys these itself, so we must too. */
const STOPS = /^\W*(?:stop|stopall|unsubscribe|end|quit|revoke|optout|cancel)\W*$/i;
const STARTS = /^\W*(?:start|unstop|yes)\W*$/i;

const causeOf = (code: number) => CAUSES[code] ?? `Twilio could not deliver it (error ${code}).`;

const authorizationOf = ({ accountSid, authToken }: Settings) => ({
  authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString("base64")}`,
});

function faultOf(status: number, body: unknown) {
  const code = z.object({ code: z.number() }).safeParse(body).data?.code ?? status;
  if (status === 401)
    return new ChannelFault(
      "broken",
      "Twilio does not accept the auth token. Copy the current one from its console.",
    );
  if (status === 429 || status === 503) return new ChannelFault("busy", "Twilio is busy.");
  if (status >= 500) return new ChannelFault("unsure", "Twilio did not answer.");
  return new ChannelFault(code === OPTED_OUT ? "stopped" : "refused", causeOf(code));
}

async function call({ config }: Platform, given: Settings, path: string, form?: URLSearchParams) {
  const url = `${config.of(operatorSettings).TWILIO_URL}/2010-04-01/Accounts/${given.accountSid}/${path}`;
  const { ok, status, body } = await callProvider("Twilio", url, {
    method: form ? "POST" : "GET",
    headers: { ...authorizationOf(given), "content-type": "application/x-www-form-urlencoded" },
    body: form?.toString(),
  });
  if (!ok) throw faultOf(status, body);
  return body;
}

async function findNumber(platform: Platform, given: Settings) {
  const listed = z.object({
    incoming_phone_numbers: z.array(z.object({ sms_url: z.string().nullable() })),
  });
  const path = `IncomingPhoneNumbers.json?PhoneNumber=${encodeURIComponent(given.number)}`;
  return listed.parse(await call(platform, given, path)).incoming_phone_numbers[0];
}

/** Twilio signs the address with its port or without it. */
function isSigned(
  { webhookUrl, settings: { authToken } }: Line<Settings>,
  form: URLSearchParams,
  signature: string,
) {
  const sorted = new URLSearchParams(form);
  sorted.sort();
  const fields = [...sorted].flat().join("");
  const { protocol, hostname, port, pathname } = new URL(webhookUrl);
  return ["", `:${port || (protocol === "https:" ? 443 : 80)}`].some((withPort) => {
    const signed = `${protocol}//${hostname}${withPort}${pathname}${fields}`;
    return isSameSecret(signature, createHmac("sha1", authToken).update(signed).digest("base64"));
  });
}

function readForm(form: Record<string, string | undefined>, sentAt: number): ChannelEvent[] {
  const {
    MessageSid: id = "",
    MessageStatus: status,
    From: phone = "",
    Body: text = "",
    OptOutType: opt,
  } = form;
  if (status === "delivered") return [{ kind: "receipt", id, state: status }];
  if (status === "failed" || status === "undelivered")
    return [{ kind: "receipt", id, state: "failed", cause: causeOf(Number(form.ErrorCode)) }];
  if (status && status !== "received") return [];
  const files = Object.entries(form).flatMap(([name, ref]) =>
    /^MediaUrl\d+$/.test(name) && ref ? { name: "File", ref } : [],
  );
  const isStop = opt === "STOP" || STOPS.test(text);
  const isStart = opt === "START" || STARTS.test(text);
  return [
    {
      kind: "message",
      id,
      accountId: form.To,
      from: { address: phone, phone: phone.startsWith("+") ? phone : undefined },
      sentAt,
      text,
      files,
      consent: isStop ? "stop" : isStart ? "start" : undefined,
      // Twilio has answered HELP itself, and a short code or a name takes no reply.
      isAutomatic: opt === "HELP" || !phone.startsWith("+"),
    },
  ];
}

/** One curly quote would more than double the number of segments that are paid for. */
const inPlainCharacters = (text: string) =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, "-")
    .replace(/[^\S\n]/g, " ");

export default defineChannel({
  kind: "sms",
  title: "SMS",
  setUp: {
    summary: "Reminders and replies by text, through Twilio. It needs a public address.",
    steps: [
      "At twilio.com, buy a number that can send and receive SMS. In the United States, register it for A2P 10DLC too.",
      "Copy the Account SID and the auth token from the first page of Twilio's console.",
    ],
    fields: [
      { name: "number", label: "Your Twilio number", hint: "With its country code." },
      { name: "accountSid", label: "Account SID" },
      { name: "authToken", label: "Auth token", isSecret: true },
    ],
    laterSteps: [
      "In Twilio's console, open the number. Under Messaging, “A message comes in”, paste the address below, with HTTP POST.",
      "Text your number, then choose Test it.",
    ],
  },
  settings,
  operatorSettings,
  fits: { text: 1600, buttons: 0, label: 0 },
  filesTakeText: true,
  // Each one costs the owner money.
  mostAnswersADay: 40,
  canRemind: () => true,
  acknowledgement: "<Response/>",
  // Without these, Twilio does not try again when we fail.
  webhookOptions: "#rc=3&rp=all",

  /** Anyone can book, so only a number at home is texted: some abroad are there to be charged for. */
  reachPhone({ number }, typed) {
    const { country } = parsePhoneNumberFromString(number) ?? {};
    const theirs = parsePhoneNumberFromString(plainNumber(typed).replace(/^00/, "+"), country);
    if (!theirs?.isValid())
      throw new InvalidField("That doesn't look like a mobile number.", "phone");
    if (theirs.country !== country)
      throw new InvalidField("We can only text numbers in our own country.", "phone");
    return { address: theirs.number, phone: theirs.number };
  },

  async connect(platform, given) {
    const found = await findNumber(platform, given).catch(blame("authToken"));
    if (!found) throw new InvalidField("This Twilio account has no such number.", "number");
    return { accountId: given.number, label: given.number, settings: given };
  },

  async check({ platform, settings: given, webhookUrl }) {
    const title = "Twilio passes its messages to this server";
    const isSet = (await findNumber(platform, given))?.sms_url?.startsWith(webhookUrl);
    return [
      isSet
        ? { title }
        : { title, problem: "Paste the callback address into the number's settings at Twilio." },
    ];
  },

  readWebhook(line, { body, header }) {
    const form = new URLSearchParams(body.toString());
    if (!isSigned(line, form, header("x-twilio-signature")))
      throw forbidden("The signature does not match the auth token.");
    return readForm(Object.fromEntries(form), line.platform.now().getTime());
  },

  fetchFile: ({ platform, settings: given }, url) =>
    download(platform, url, authorizationOf(given)),

  async send({ platform, settings: given, webhookUrl }, { to, text, file }) {
    const form = new URLSearchParams({ From: given.number, To: to, StatusCallback: webhookUrl });
    if (text) form.set("Body", inPlainCharacters(text));
    if (file) form.set("MediaUrl", file.url);
    return z.object({ sid: z.string() }).parse(await call(platform, given, "Messages.json", form))
      .sid;
  },
});
