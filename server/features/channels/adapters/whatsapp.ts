import { createHmac } from "node:crypto";
import { FormData } from "undici";
import { z } from "zod";
import type { Platform } from "@/server/platform/platform";
import type { Check } from "@/shared/contracts/channels";
import { InvalidField } from "@/shared/contracts/errors";
import { blame, download } from "../call-provider";
import { ChannelFault, defineChannel, type Line, type Outgoing } from "../channel";
import { type Api, callGraph, metaSettings, readEntries, readHandshake, those } from "./meta/graph";
import { CAUSES, readEvents } from "./meta/whatsapp-events";

const metaId = z
  .string()
  .regex(/^\d+$/, "This is the long number that Meta shows, not the phone number.");

const settings = z.object({
  phoneNumberId: metaId,
  businessAccountId: metaId,
  token: z.string().regex(/^[\w.|-]+$/, "Paste only the token."),
  appSecret: z.string(),
  template: z
    .string()
    .regex(/^[a-z\d_]+$/, "A template's name has small letters, digits and _.")
    .optional(),
  templateLanguage: z.string().default("en"),
});
type Settings = z.output<typeof settings>;

const apiOf = ({ config }: Platform, { token }: Settings): Api => ({
  title: "WhatsApp",
  root: config.of(metaSettings).WHATSAPP_URL,
  token,
  onBadToken: "Make a new one for your system user, set never to expire.",
  causes: CAUSES,
});

/** Up to three short labels are buttons. More open as a list. */
function withChoices({ text, buttons, moreLabel }: Outgoing) {
  const options = buttons.map(({ id, label: title }) => ({ id, title }));
  const areButtons = options.length <= 3 && options.every(({ title }) => title.length <= 20);
  const shown = areButtons
    ? { type: "button", action: { buttons: options.map((reply) => ({ type: "reply", reply })) } }
    : { type: "list", action: { button: moreLabel, sections: [{ rows: options }] } };
  return { type: "interactive", interactive: { ...shown, body: { text } } };
}

async function withFile(
  api: Api,
  accountId: string,
  { read, name, type }: NonNullable<Outgoing["file"]>,
) {
  const form = new FormData();
  form.set("messaging_product", "whatsapp");
  form.set("file", await read(), name);
  // Nobody has been sent anything yet, so it can be tried again whatever became of it.
  const { id } = await callGraph(
    api,
    `${accountId}/media`,
    z.object({ id: z.string() }),
    form,
  ).catch((error: unknown) => {
    throw error instanceof ChannelFault && error.kind === "unsure"
      ? new ChannelFault("busy", error.message)
      : error;
  });
  if (/^image\/(?:jpeg|png)$/.test(type)) return { type: "image", image: { id } };
  return type.startsWith("audio/")
    ? { type: "audio", audio: { id } }
    : { type: "document", document: { id, filename: name } };
}

function asTemplate(
  { template, templateLanguage }: Settings,
  { name, service, when }: NonNullable<Outgoing["lateReminder"]>,
) {
  if (!template)
    throw new ChannelFault("refused", "After 24 hours, a reminder needs an approved template.");
  const parameters = [name, service, when].map((text) => ({
    type: "text",
    text: text.replace(/\s+/g, " "),
  }));
  return {
    type: "template",
    template: {
      name: template,
      language: { code: templateLanguage },
      components: [{ type: "body", parameters }],
    },
  };
}

async function checkTemplate({ platform, settings: given }: Line<Settings>): Promise<Check> {
  const title = "Reminders have an approved template";
  const { template, templateLanguage, businessAccountId } = given;
  if (!template)
    return {
      title,
      problem: "None is named, so customers are offered no reminder. Add one under More settings.",
    };
  const listed = z.object({
    data: those(z.object({ name: z.string(), language: z.string(), status: z.string() })),
  });
  const { data } = await callGraph(
    apiOf(platform, given),
    `${businessAccountId}/message_templates?name=${template}`,
    listed,
  );
  const status = data.find(
    ({ name, language }) => name === template && language === templateLanguage,
  )?.status;
  if (status === "APPROVED") return { title };
  return {
    title,
    problem: status
      ? `Meta lists it as ${status.toLowerCase()}.`
      : `There is no ${template} in the language ${templateLanguage}.`,
  };
}

const blameRefusal = (field: keyof Settings, message: string) => (error: unknown) => {
  if (error instanceof ChannelFault && error.kind === "refused")
    throw new InvalidField(message, field);
  return blame("token")(error);
};

export default defineChannel({
  kind: "whatsapp",
  title: "WhatsApp",
  setUp: {
    summary:
      "Through Meta's Cloud API, on a number that is not in the WhatsApp app. It needs a public address.",
    steps: [
      "At developers.facebook.com, create a business app, add WhatsApp to it, and register your number.",
      "Copy the two IDs from WhatsApp, API Setup, and the app secret from App settings, Basic.",
      "In Meta's Business settings, add a system user with access to the app and the WhatsApp account. Generate its token, set never to expire, with whatsapp_business_messaging and whatsapp_business_management.",
    ],
    fields: [
      { name: "phoneNumberId", label: "Phone number ID" },
      { name: "businessAccountId", label: "WhatsApp Business Account ID" },
      { name: "appSecret", label: "App secret", isSecret: true },
      { name: "token", label: "Access token", isSecret: true },
      {
        name: "template",
        label: "Template for reminders",
        hint: "An approved utility template, such as: Hi {{1}}, your {{2}} is on {{3}}. Reply here to change it.",
        isAdvanced: true,
      },
      {
        name: "templateLanguage",
        label: "Its language code",
        hint: "Such as en or pt_BR.",
        isAdvanced: true,
      },
    ],
    laterSteps: [
      "In your Meta app, open WhatsApp, Configuration, and paste the two values below under Webhook.",
      "Subscribe to the field “messages”, and publish the app.",
      "Write to your number from another phone, then choose Test it.",
    ],
  },
  settings,
  operatorSettings: metaSettings,
  fits: { text: 4096, textWithButtons: 1024, buttons: 10, label: 24 },
  windowHours: 24,
  canRemind: ({ template }) => !!template,

  async connect(platform, given) {
    const { phoneNumberId, businessAccountId, token, appSecret } = given;
    const api = apiOf(platform, given);
    const path = `${phoneNumberId}?fields=display_phone_number`;
    const number = z.object({ display_phone_number: z.string() });
    const { display_phone_number: label } = await callGraph(api, path, number).catch(
      blameRefusal("phoneNumberId", "This token can't see a number with that ID."),
    );
    const proof = createHmac("sha256", appSecret).update(token).digest("hex");
    await callGraph(api, `${path}&appsecret_proof=${proof}`, number).catch(
      blameRefusal("appSecret", "That is not the secret of the app that this token is for."),
    );
    await callGraph(api, `${businessAccountId}/subscribed_apps`, z.unknown(), {}).catch(
      blameRefusal("businessAccountId", "This token can't manage a WhatsApp account with that ID."),
    );
    return { accountId: phoneNumberId, label, settings: given };
  },

  check: async (line) => [await checkTemplate(line)],
  readHandshake,
  readWebhook: (line, delivery) => readEvents(readEntries(delivery, [line.settings.appSecret])),

  async fetchFile({ platform, settings: given }, ref) {
    const { url } = await callGraph(
      apiOf(platform, given),
      `./${encodeURIComponent(ref)}`,
      z.object({ url: z.string() }),
    );
    return download(platform, url, { authorization: `Bearer ${given.token}` });
  },

  async send({ platform, accountId, settings: given }, outgoing) {
    const { to, text, buttons, file, lateReminder } = outgoing;
    const api = apiOf(platform, given);
    const words =
      buttons.length > 0 ? withChoices(outgoing) : { type: "text", text: { body: text } };
    const content = lateReminder
      ? asTemplate(given, lateReminder)
      : file
        ? await withFile(api, accountId, file)
        : words;
    const accepted = z.object({ messages: z.tuple([z.object({ id: z.string() })]) });
    const { messages } = await callGraph(api, `${accountId}/messages`, accepted, {
      messaging_product: "whatsapp",
      ...(to.startsWith("+") ? { to } : { recipient: to }),
      ...content,
    });
    return messages[0].id;
  },
});
