import type { ApiMethods, Message, Update, User } from "@grammyjs/types";
import { FormData } from "undici";
import { z } from "zod";
import { httpUrl } from "@/server/platform/config/settings";
import type { Platform } from "@/server/platform/platform";
import { DAY_MS } from "@/shared/time/time";
import { blame, callProvider } from "../call-provider";
import { ChannelFault, defineChannel, type Incoming, linkToPlace, type Outgoing } from "../channel";

const operatorSettings = z.object({ TELEGRAM_URL: httpUrl.default("https://api.telegram.org") });

const settings = z.object({
  token: z.string().regex(/^\d+:[\w-]+$/, "A token is a number, a colon and then letters."),
});

interface Bot {
  platform: Platform;
  settings: z.output<typeof settings>;
}

const POLL_SECONDS = 25;
/** After a quiet week Telegram numbers its updates afresh, and an old offset would skip them. */
const OFFSET_LASTS_MS = 2 * DAY_MS;

/** The app sends this for someone who opens the bot. */
const START = /^\/start(?: [\w-]+)?$/;

const refusalSchema = z.object({
  description: z.string().default(""),
  parameters: z.object({ retry_after: z.number().optional() }).optional(),
});

function faultOf(status: number, body: unknown) {
  const { description, parameters } = refusalSchema.catch({ description: "" }).parse(body);
  if (status === 401 || status === 404)
    return new ChannelFault(
      "broken",
      "Telegram does not accept the bot's token. Get its new one from @BotFather.",
    );
  if (status === 409 && description.includes("webhook"))
    return new ChannelFault(
      "broken",
      "Another program has taken over this bot. Connect it again to take it back.",
    );
  if (status === 403) return new ChannelFault("refused", "They have blocked the bot.");
  if (status === 504) return new ChannelFault("unsure", "Telegram did not answer.");
  if (status === 429 || status === 409 || status >= 500)
    return new ChannelFault("busy", "Telegram is busy.", parameters?.retry_after);
  return new ChannelFault("refused", `Telegram refused it. ${description}`);
}

const rootOf = ({ platform }: Bot) => platform.config.of(operatorSettings).TELEGRAM_URL;

type Methods = ApiMethods<Blob>;

async function call<Name extends keyof Methods>(
  bot: Bot,
  name: Name,
  fields: Parameters<Methods[Name]>[0] | FormData,
  signal?: AbortSignal,
) {
  const { ok, status, body } = await callProvider(
    "Telegram",
    `${rootOf(bot)}/bot${bot.settings.token}/${name}`,
    {
      method: "POST",
      signal,
      timeoutMs: (POLL_SECONDS + 20) * 1000,
      ...(fields instanceof FormData
        ? { body: fields }
        : { body: JSON.stringify(fields ?? {}), headers: { "content-type": "application/json" } }),
    },
  );
  if (!ok) throw faultOf(status, body);
  return (body as { result: ReturnType<Methods[Name]> }).result;
}

const personOf = ({ id, first_name, last_name }: User) => ({
  address: String(id),
  name: [first_name, last_name].filter(Boolean).join(" "),
});

function readMessage(message: Message, from: User): Incoming {
  const { photo, document, voice, audio, contact, location, sticker } = message;
  const files = [
    photo?.at(-1) && { name: "Photo", ref: photo.at(-1)?.file_id ?? "" },
    document && { name: document.file_name ?? "File", ref: document.file_id },
    voice && { name: "Voice note", ref: voice.file_id },
    audio && { name: audio.file_name ?? "Recording", ref: audio.file_id },
  ].filter((file) => !!file);
  const words =
    message.text ??
    message.caption ??
    sticker?.emoji ??
    contact?.phone_number ??
    (location && linkToPlace(location));
  return {
    kind: "message",
    id: `${from.id}:${message.message_id}`,
    from: personOf(from),
    sentAt: message.date * 1000,
    text: words?.replace(START, "Hello") ?? "",
    consent: START.test(words ?? "") ? "start" : undefined,
    files,
    leftOut:
      files.length === 0 && !words ? ["They sent something that only Telegram can show."] : [],
  };
}

function readUpdate({ message, callback_query: tap }: Update, sentAt: number): Incoming[] {
  if (message?.chat.type === "private") return [readMessage(message, message.from)];
  if (tap?.message?.chat.type !== "private") return [];
  const buttons =
    "reply_markup" in tap.message ? tap.message.reply_markup?.inline_keyboard.flat() : [];
  const button = buttons?.find(
    (each) => "callback_data" in each && each.callback_data === tap.data,
  );
  return [
    {
      kind: "message",
      id: `tap:${tap.id}`,
      from: personOf(tap.from),
      sentAt,
      text: button?.text ?? "",
      tapped: tap.data,
    },
  ];
}

/** A tap has no time of its own, so it takes that of the next message, which keeps their order. */
const readUpdates = (updates: Update[], now: number) =>
  updates.flatMap((update, index) => {
    const next = updates.slice(index).find(({ message }) => message)?.message;
    return readUpdate(update, (next?.date ?? Math.floor(now / 1000)) * 1000);
  });

async function sendFile(bot: Bot, to: string, { read, name, type }: NonNullable<Outgoing["file"]>) {
  const [method, field] = /^image\/(?:jpeg|png)$/.test(type)
    ? (["sendPhoto", "photo"] as const)
    : type === "audio/ogg"
      ? (["sendVoice", "voice"] as const)
      : (["sendDocument", "document"] as const);
  const form = new FormData();
  form.set("chat_id", to);
  form.set(field, await read(), name);
  return call(bot, method, form);
}

export default defineChannel({
  kind: "telegram",
  title: "Telegram",
  setUp: {
    summary: "Customers write to your own bot. It needs no public address.",
    steps: [
      "In Telegram, write /newbot to @BotFather.",
      "Give the bot your business's name, and a username that ends in “bot”.",
      "Paste the token that BotFather gives you below.",
    ],
    fields: [{ name: "token", label: "Bot token", isSecret: true }],
  },
  settings,
  operatorSettings,
  fits: { text: 4096, buttons: 10, label: 40 },
  canRemind: () => true,

  async connect(platform, given) {
    const bot = { platform, settings: given };
    const { id, username } = await call(bot, "getMe", undefined).catch(blame("token"));
    // While a bot has a webhook, it cannot be polled.
    await call(bot, "deleteWebhook", {});
    return { accountId: String(id), label: `@${username}`, settings: given };
  },

  async listen(line, receive, stop) {
    const now = () => line.platform.now().getTime();
    let { offset, at } = line.progress;
    while (!stop.aborted) {
      const updates = await call(
        line,
        "getUpdates",
        {
          offset: now() - Number(at) < OFFSET_LASTS_MS ? Number(offset) : undefined,
          timeout: POLL_SECONDS,
          allowed_updates: ["message", "callback_query"],
        },
        stop,
      );
      const last = updates.at(-1);
      if (!last) continue;
      // Asking from this offset is what tells Telegram that they arrived.
      [offset, at] = [last.update_id + 1, now()];
      await receive(readUpdates(updates, at), { offset, at });
      // Or their button goes on spinning. An old tap can no longer be answered, which does no harm.
      for (const { callback_query: tap } of updates)
        if (tap)
          await call(line, "answerCallbackQuery", { callback_query_id: tap.id }, stop).catch(
            () => undefined,
          );
    }
  },

  async fetchFile(line, ref) {
    const { platform } = line;
    const { file_path: path } = await call(line, "getFile", { file_id: ref });
    const reply = await callProvider(
      "Telegram",
      `${rootOf(line)}/file/bot${line.settings.token}/${path}`,
      { maxMb: platform.config.LIMIT_ATTACHMENT_MB },
    );
    if (!reply.ok) throw faultOf(reply.status === 404 ? 400 : reply.status, undefined);
    return new Blob([reply.bytes]);
  },

  async send(line, { to, text, buttons, file }) {
    const keyboard = buttons.map(({ id, label }) => [{ text: label, callback_data: id }]);
    const sent = file
      ? await sendFile(line, to, file)
      : await call(line, "sendMessage", {
          chat_id: to,
          text,
          link_preview_options: { is_disabled: true },
          reply_markup: keyboard.length > 0 ? { inline_keyboard: keyboard } : undefined,
        });
    return `${to}:${sent.message_id}`;
  },
});
