import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { CallbackQuery, Message, Update } from "@grammyjs/types";
import { serveStandIn } from "./content-provider";

const refuse = (error_code: number, description: string, parameters?: object) =>
  Response.json({ ok: false, error_code, description, parameters }, { status: error_code });
const ok = (result: unknown) => Response.json({ ok: true, result });

export interface SentByBot {
  message_id: number;
  chat_id: number;
  text: string;
  buttons: { text: string; callback_data: string }[];
  file?: File;
}

function createBot() {
  const id = randomInt(1e8, 1e9);
  return {
    id,
    username: `desk${id}_bot`,
    token: `${id}:not-a-real-token`,
    hasWebhook: false,
    /** Each send is refused with this status, as in an outage or a flood. */
    refusesWith: 0,
    /** Each send is accepted, and its answer never arrives. */
    dropsAnswers: false,
    pending: [] as Update[],
    history: [] as Omit<Update, "update_id">[],
    lastId: randomInt(1e6),
    sent: [] as SentByBot[],
    answeredTaps: [] as string[],
    chats: new Set<number>(),
    blockedBy: new Set<number>(),
    files: new Map<string, Blob>(),
    poll: 0,
    conflicts: 0,
  };
}
type Bot = ReturnType<typeof createBot>;

async function getUpdates(bot: Bot, { offset = 0, timeout = 0 }) {
  if (bot.hasWebhook)
    return refuse(409, "Conflict: can't use getUpdates method while webhook is active");
  const [poll, { token }] = [++bot.poll, bot];
  bot.pending = bot.pending.filter(({ update_id }) => update_id >= offset);
  for (let waited = 0; bot.pending.length === 0 && waited < timeout * 1000; waited += 20) {
    await sleep(20, null, { ref: false });
    if (bot.token !== token) return refuse(401, "Unauthorized");
    if (bot.poll === poll) continue;
    bot.conflicts += 1;
    return refuse(409, "Conflict: terminated by other getUpdates request");
  }
  return ok(bot.pending.slice(0, 100));
}

function send(bot: Bot, fields) {
  const chat_id = Number(fields.chat_id);
  const file = fields.photo ?? fields.document ?? fields.voice;
  const { text = "" } = fields;
  const buttons = fields.reply_markup?.inline_keyboard.flat() ?? [];
  if (bot.refusesWith)
    return refuse(
      bot.refusesWith,
      "Try later",
      bot.refusesWith === 429 ? { retry_after: 1 } : undefined,
    );
  if (!bot.chats.has(chat_id)) return refuse(400, "Bad Request: chat not found");
  if (bot.blockedBy.has(chat_id)) return refuse(403, "Forbidden: bot was blocked by the user");
  if (!file && !text.trim()) return refuse(400, "Bad Request: message text is empty");
  if (text.length > 4096) return refuse(400, "Bad Request: message is too long");
  if (buttons.length > 100) return refuse(400, "Bad Request: reply markup is too long");
  if (buttons.some(({ callback_data }) => Buffer.byteLength(callback_data) > 64))
    return refuse(400, "Bad Request: BUTTON_DATA_INVALID");
  const message_id = ++bot.lastId;
  bot.sent.push({ message_id, chat_id, text, buttons, file });
  if (bot.dropsAnswers)
    return new Response("{", { headers: { "content-type": "application/json" } });
  return ok({ message_id });
}

function deliver(bot: Bot, update: Omit<Update, "update_id">) {
  bot.history.push(update);
  bot.pending.push({ ...update, update_id: ++bot.lastId });
}

/** Someone with the app, who has opened the bot. */
function createUser(bot: Bot, now: () => number, first_name: string) {
  const from = { id: randomInt(1e6, 1e9), is_bot: false, first_name };
  const chat = { id: from.id, type: "private", first_name } as const;
  const post = (fields: Partial<Message>) => {
    bot.chats.add(chat.id);
    const date = Math.floor(now() / 1000);
    deliver(bot, {
      message: { message_id: ++bot.lastId, date, from, chat, ...fields } as Update["message"],
    });
  };
  return {
    id: from.id,
    post,
    write: (text: string) => post({ text }),
    sendFile(file: File, caption?: string) {
      const file_id = randomUUID();
      bot.files.set(file_id, file);
      post({ caption, document: { file_id, file_unique_id: file_id, file_name: file.name } });
    },
    tap({ message_id, buttons }: SentByBot, label: string) {
      const data = buttons.find(({ text }) => text === label)?.callback_data;
      const message = { message_id, date: 1, chat, reply_markup: { inline_keyboard: [buttons] } };
      deliver(bot, {
        callback_query: {
          id: randomUUID(),
          from,
          chat_instance: "1",
          data,
          message,
        } as CallbackQuery,
      });
    },
    inbox: () => bot.sent.filter(({ chat_id }) => chat_id === chat.id),
  };
}

export type TelegramUser = ReturnType<typeof createUser>;

export async function startTelegram(now = Date.now) {
  const bots: Bot[] = [];
  const server = await serveStandIn(async (request, { pathname }) => {
    const [, isFile, token, method] = /^\/(file\/)?bot([^/]+)\/(.+)$/.exec(pathname) ?? [];
    const bot = bots.find((each) => each.token === token);
    if (!bot) return refuse(401, "Unauthorized");
    if (isFile)
      return bot.files.has(method) ? new Response(bot.files.get(method)) : refuse(404, "Not Found");
    const isJson = request.headers.get("content-type")?.includes("json");
    const fields = isJson ? await request.json() : Object.fromEntries(await request.formData());
    if (method === "getMe") return ok({ id: bot.id, is_bot: true, username: bot.username });
    if (method === "deleteWebhook") return ok(!(bot.hasWebhook = false));
    if (method === "getUpdates") return getUpdates(bot, fields);
    if (method === "answerCallbackQuery")
      return ok(bot.answeredTaps.push(fields.callback_query_id) > 0);
    if (method === "getFile") {
      const isTooBig = Number(bot.files.get(fields.file_id)?.size) > 20 * 2 ** 20;
      return isTooBig
        ? refuse(400, "Bad Request: file is too big")
        : ok({ file_path: fields.file_id });
    }
    return /^send(?:Message|Photo|Document|Voice)$/.test(method)
      ? send(bot, fields)
      : refuse(404, "Not Found");
  });

  return {
    env: { TELEGRAM_URL: server.url },
    close: server.close,
    newBot() {
      const bot = createBot();
      bots.push(bot);
      return Object.assign(bot, {
        newUser: (name = "Sam") => createUser(bot, now, name),
        /** As when an acknowledgement was lost: all that was ever delivered, the newest first. */
        repeatAll() {
          for (const update of bot.history.toReversed())
            bot.pending.push({ ...update, update_id: ++bot.lastId });
        },
      });
    },
  };
}
