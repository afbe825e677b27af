// WhatsApp's Cloud API and Instagram's messaging, on one port.
import { createHmac, randomInt, randomUUID } from "node:crypto";
import { DAY_MS } from "@/shared/time/time";
import { serveStandIn } from "./content-provider";
import { createWebhookSender } from "./webhook-sender";

const refuse = (code: number, message: string, error_subcode?: number) =>
  Response.json({ error: { code, message, error_subcode } }, { status: code === 190 ? 401 : 400 });
const newId = () => String(randomInt(1e12, 1e13));
const hmac = (secret: string, text: string) =>
  createHmac("sha256", secret).update(text).digest("hex");

export interface SentByMeta {
  id: string;
  to: string;
  text: string;
  buttons: { id: string; title: string }[];
  body: Record<string, unknown>;
}

function createAccount(object: string) {
  const account = {
    id: newId(),
    businessAccountId: newId(),
    token: `not-a-real-token-${newId()}`,
    tokenMadeAt: 0,
    appSecret: "not-a-real-secret",
    isSubscribed: false,
    templates: [] as { name: string; language: string; status: string }[],
    /** Each send is refused with this error code. */
    refusesWith: 0,
    lastWroteAt: new Map<string, number>(),
    names: new Map<string, string>(),
    sent: [] as SentByMeta[],
  };
  const hook = createWebhookSender<object>((_url, entry) => {
    const body = JSON.stringify({ object, entry });
    return {
      body,
      headers: {
        "content-type": "application/json",
        "x-hub-signature-256": `sha256=${hmac(account.appSecret, body)}`,
      },
    };
  });
  return Object.assign(account, {
    hook,
    repeatAll: () => hook.post(hook.history.toReversed()),
    /** As when the owner pastes the two values into Meta's form. */
    async verify({ url, verifyToken }: { url: string; verifyToken: string | null }) {
      const reply = await fetch(
        `${url}?hub.mode=subscribe&hub.challenge=1158&hub.verify_token=${verifyToken}`,
      );
      const isVerified = (await reply.text()) === "1158";
      if (isVerified) hook.url = url;
      return isVerified;
    },
  });
}
type Account = ReturnType<typeof createAccount>;

function objectionOfWhatsApp(
  account: Account,
  body,
  buttons: SentByMeta["buttons"],
  text: string,
  isOpen: boolean,
) {
  const isList = body.interactive?.type === "list";
  if (body.messaging_product !== "whatsapp") return refuse(100, "messaging_product is required");
  if (body.to && !body.to.startsWith("+")) return refuse(131026, "Message undeliverable");
  if (body.template) {
    const { name, language, components } = body.template;
    const isApproved = account.templates.some(
      (it) => it.name === name && it.language === language.code && it.status === "APPROVED",
    );
    if (!isApproved) return refuse(132001, "Template name does not exist in the translation");
    return components[0].parameters.length === 3
      ? undefined
      : refuse(132000, "Number of parameters does not match");
  }
  if (!isOpen) return refuse(131047, "Re-engagement message");
  if (text.length > (body.interactive ? 1024 : 4096)) return refuse(100, "Body is too long");
  if (buttons.length > (isList ? 10 : 3)) return refuse(131009, "Too many buttons or rows");
  if (isList && !/^.{1,20}$/u.test(body.interactive.action.button ?? ""))
    return refuse(131009, "Invalid button");
  if (new Set(buttons.map(({ title }) => title)).size < buttons.length)
    return refuse(131009, "Duplicate title");
  return buttons.some(({ title }) => title.length > (isList ? 24 : 20))
    ? refuse(131009, "Title is too long")
    : undefined;
}

function objectionOfInstagram(buttons: SentByMeta["buttons"], text: string, isOpen: boolean) {
  if (!isOpen) return refuse(10, "This message is sent outside of allowed window.", 2534022);
  if (Buffer.byteLength(text) > 1000) return refuse(100, "Message is too long");
  return buttons.length > 13 || buttons.some(({ title }) => title.length > 20)
    ? refuse(100, "Invalid quick replies")
    : undefined;
}

export async function startMeta(now = Date.now) {
  const accounts: Account[] = [];
  const media = new Map<string, Blob>();

  async function send(account: Account, body, isInstagram: boolean) {
    const to = isInstagram ? body.recipient.id : (body.to ?? body.recipient);
    const action = body.interactive?.action;
    const text = body.text?.body ?? body.interactive?.body.text ?? body.message?.text ?? "";
    const buttons =
      action?.buttons?.map(({ reply }) => reply) ??
      action?.sections[0].rows ??
      body.message?.quick_replies?.map(({ payload, title }) => ({ id: payload, title })) ??
      [];
    if (account.refusesWith) return refuse(account.refusesWith, "Try later");
    const isOpen = now() - (account.lastWroteAt.get(to) ?? 0) < DAY_MS;
    const objection = isInstagram
      ? objectionOfInstagram(buttons, text, isOpen)
      : objectionOfWhatsApp(account, body, buttons, text, isOpen);
    if (objection) return objection;
    const id = `mid.${randomUUID()}`;
    account.sent.push({ id, to, text, buttons, body });
    if (!isInstagram) return Response.json({ messages: [{ id }] });
    // The echo outruns the answer.
    await account.hook.deliver(
      instagramEntry(account, account.id, to, { message: { mid: id, text, is_echo: true } }),
    );
    return Response.json({ recipient_id: to, message_id: id });
  }

  const instagramEntry = ({ id }: Account, sender: string, recipient: string, event: object) => ({
    id,
    messaging: [
      { sender: { id: sender }, recipient: { id: recipient }, timestamp: now(), ...event },
    ],
  });

  const server = await serveStandIn(async (request, { pathname, searchParams, origin }) => {
    const [, api, node, edge] = pathname.split("/");
    if (api === "cdn") return new Response(media.get(node));
    const account = accounts.find(
      ({ token }) => request.headers.get("authorization") === `Bearer ${token}`,
    );
    if (!account) return refuse(190, "Error validating access token");
    if (api === "media") return new Response(media.get(node));
    if (api === "refresh_access_token") {
      if (now() - account.tokenMadeAt < DAY_MS)
        return refuse(100, "The token is less than a day old");
      Object.assign(account, { token: `renewed-${newId()}`, tokenMadeAt: now() });
      return Response.json({ access_token: account.token });
    }
    const proof = searchParams.get("appsecret_proof");
    if (proof && proof !== hmac(account.appSecret, account.token))
      return refuse(100, "Invalid appsecret_proof");
    if (media.has(node)) return Response.json({ url: `${origin}/media/${node}` });
    if (account.names.has(node)) return Response.json({ name: account.names.get(node) });
    const isOfBusiness =
      api === "whatsapp" && ["subscribed_apps", "message_templates"].includes(edge);
    if (
      ![
        isOfBusiness ? account.businessAccountId : account.id,
        api === "instagram" && "me",
      ].includes(node)
    )
      return refuse(100, "Object does not exist", 33);

    if (edge === "messages") return send(account, await request.json(), api === "instagram");
    if (edge === "subscribed_apps")
      return Response.json({ success: (account.isSubscribed = request.method === "POST") });
    if (edge === "message_templates") return Response.json({ data: account.templates });
    if (edge !== "media")
      return Response.json({
        display_phone_number: "+44 7700 900000",
        user_id: account.id,
        username: "harbour",
      });
    const file = (await request.formData()).get("file") as File;
    if (file.type.startsWith("image/") && file.size > 5 * 2 ** 20)
      return refuse(131053, "Media upload error");
    return Response.json({ id: store(file) });
  });

  function store(file: Blob) {
    const id = newId();
    media.set(id, file);
    return id;
  }

  function open(object: string) {
    const account = Object.assign(createAccount(object), { tokenMadeAt: now() });
    accounts.push(account);
    return account;
  }

  function newWhatsApp() {
    const account = open("whatsapp_business_account");
    const entryOf = (value: object) => ({
      id: account.businessAccountId,
      changes: [
        { field: "messages", value: { metadata: { phone_number_id: account.id }, ...value } },
      ],
    });

    /** Someone with a username may have no number to show. */
    function newUser(name = "Sam", phone: string | null = `4477009${randomInt(1e4, 1e5)}`) {
      const ids = { user_id: `GB.${newId()}`, wa_id: phone ?? undefined };
      function entry(type: string, content: object) {
        account.lastWroteAt.set(ids.user_id, now());
        const message = {
          id: `wamid.${randomUUID()}`,
          from: ids.wa_id,
          from_user_id: ids.user_id,
          timestamp: String(Math.floor(now() / 1000)),
        };
        return entryOf({
          contacts: [{ ...ids, profile: { name } }],
          messages: [{ ...message, type, [type]: content }],
        });
      }
      const inbox = () => account.sent.filter(({ to }) => to === ids.user_id);
      return {
        phone,
        entry,
        inbox,
        write: (body: string) => account.hook.deliver(entry("text", { body })),
        sendPhoto: (file: Blob) => account.hook.deliver(entry("image", { id: store(file) })),
        tap: (label: string) =>
          account.hook.deliver(
            entry("interactive", {
              button_reply: inbox()
                .at(-1)
                ?.buttons.find(({ title }) => title === label),
            }),
          ),
      };
    }
    return Object.assign(account, {
      newUser,
      settings: () => ({
        phoneNumberId: account.id,
        businessAccountId: account.businessAccountId,
        token: account.token,
        appSecret: account.appSecret,
      }),
      receipt: (id: string, status: string) => entryOf({ statuses: [{ id, status }] }),
      report: (id: string, status: string, code?: number) =>
        account.hook.deliver(entryOf({ statuses: [{ id, status, errors: code && [{ code }] }] })),
    });
  }

  function newInstagram() {
    const account = open("instagram");
    function newUser(name = "Sam") {
      const id = newId();
      account.names.set(id, name);
      function post(message: object) {
        account.lastWroteAt.set(id, now());
        return account.hook.deliver(
          instagramEntry(account, id, account.id, { message: { mid: randomUUID(), ...message } }),
        );
      }
      const inbox = () => account.sent.filter(({ to }) => to === id);
      return {
        inbox,
        write: (text: string) => post({ text }),
        sendPhoto: (file: Blob) =>
          post({
            attachments: [{ type: "image", payload: { url: `${server.url}/cdn/${store(file)}` } }],
          }),
        tap: (text: string) =>
          post({
            text,
            quick_reply: {
              payload: inbox()
                .at(-1)
                ?.buttons.find(({ title }) => title === text)?.id,
            },
          }),
        /** The owner types to them in Instagram's own app. */
        hearFromOwner: (text: string) =>
          account.hook.deliver(
            instagramEntry(account, account.id, id, {
              message: { mid: randomUUID(), text, is_echo: true },
            }),
          ),
      };
    }
    return Object.assign(account, {
      newUser,
      settings: () => ({ token: account.token, appSecret: account.appSecret }),
    });
  }

  return {
    env: {
      WHATSAPP_URL: `${server.url}/whatsapp`,
      INSTAGRAM_URL: `${server.url}/instagram`,
      ALLOWED_PRIVATE_HOSTS: server.host,
    },
    close: server.close,
    newWhatsApp,
    newInstagram,
  };
}
