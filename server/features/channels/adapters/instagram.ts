import { z } from "zod";
import type { Platform } from "@/server/platform/platform";
import { DAY_MS } from "@/shared/time/time";
import { blame, download } from "../call-provider";
import { type ChannelEvent, defineChannel, type Outgoing } from "../channel";
import { type Api, callGraph, metaSettings, readEntries, readHandshake, those } from "./meta/graph";

const settings = z.object({
  token: z.string().regex(/^[\w.|-]+$/, "Paste only the token."),
  appSecret: z.string(),
  metaAppSecret: z.string().optional(),
  renewedAt: z.number().optional(),
});
type Settings = z.output<typeof settings>;

/** A token lasts 60 days, and can be renewed once it is a day old. */
const RENEW_AFTER_MS = 7 * DAY_MS;

const apiOf = ({ config }: Platform, { token }: Settings): Api => ({
  title: "Instagram",
  root: config.of(metaSettings).INSTAGRAM_URL,
  token,
  onBadToken: "Generate a new one in your Meta app, under Instagram, API setup.",
  causes: {
    551: "They can't be reached on Instagram just now.",
    2534014: "Instagram can't find them any more.",
    2534022: "Instagram takes replies only for 24 hours after their last message.",
    2534041: "Access to messages is switched off in the Instagram app, under Connected tools.",
  },
});

const eventSchema = z.object({
  sender: z.object({ id: z.string() }),
  recipient: z.object({ id: z.string() }),
  timestamp: z.number(),
  read: z.object({ mid: z.string() }).optional(),
  postback: z.object({ mid: z.string(), title: z.string() }).optional(),
  message: z
    .object({
      mid: z.string(),
      text: z.string().optional(),
      is_echo: z.boolean().optional(),
      is_deleted: z.boolean().optional(),
      quick_reply: z.object({ payload: z.string() }).optional(),
      attachments: those(
        z.object({ type: z.string(), payload: z.object({ url: z.string().optional() }).nullish() }),
      ),
    })
    .optional(),
});

const entriesSchema = those(z.object({ id: z.string(), messaging: those(eventSchema) }));

const FILE_NAMES: Record<string, string> = { image: "Photo", audio: "Voice note", file: "File" };

function readEvent({
  sender,
  recipient,
  timestamp: sentAt,
  read,
  postback,
  message,
}: z.output<typeof eventSchema>): ChannelEvent[] {
  if (read) return [{ kind: "receipt", id: read.mid, state: "read" }];
  if (postback)
    return [
      {
        kind: "message",
        id: postback.mid,
        from: { address: sender.id },
        sentAt,
        text: postback.title,
      },
    ];
  if (!message || message.is_deleted) return [];
  const { mid: id, text = "", is_echo: isEcho, attachments } = message;
  const files = attachments.flatMap(({ type, payload }) => {
    const name = FILE_NAMES[type];
    return name && payload?.url ? { name, ref: payload.url } : [];
  });
  const hasMore = files.length < attachments.length || (!text && files.length === 0);
  return [
    {
      kind: isEcho ? "echo" : "message",
      id,
      from: { address: (isEcho ? recipient : sender).id },
      sentAt,
      text,
      tapped: message.quick_reply?.payload,
      files,
      leftOut: hasMore ? ["A story, post or video, which only Instagram can show."] : [],
    },
  ];
}

function contentOf({ text, buttons, file }: Outgoing) {
  if (file) {
    const type = /^(image|audio)\//.exec(file.type)?.[1] ?? "file";
    return { attachment: { type, payload: { url: file.url } } };
  }
  const replies = buttons.map(({ id, label }) => ({
    content_type: "text",
    title: label,
    payload: id,
  }));
  return { text, quick_replies: replies.length > 0 ? replies : undefined };
}

export default defineChannel({
  kind: "instagram",
  title: "Instagram",
  setUp: {
    summary: "Direct messages to your professional account. It needs a public address.",
    steps: [
      "In the Instagram app's settings, under Messages, Connected tools, allow access to messages.",
      "At developers.facebook.com, create a business app, and add Instagram with Instagram login.",
      "Under Instagram, API setup, add your account and generate its token. The app secret is on the same page.",
    ],
    fields: [
      { name: "appSecret", label: "Instagram app secret", isSecret: true },
      { name: "token", label: "Access token", isSecret: true },
      {
        name: "metaAppSecret",
        label: "Meta app secret",
        hint: "From App settings, Basic. Add it if the address is verified and no message arrives.",
        isSecret: true,
        isAdvanced: true,
      },
    ],
    laterSteps: [
      "In your Meta app, under Instagram, API setup, paste the two values below into Configure webhooks.",
      "Subscribe to messages, messaging_postbacks and messaging_seen, and publish the app.",
      "Write to your account from another, then choose Test it.",
    ],
  },
  settings,
  operatorSettings: metaSettings,
  fits: { text: 1000, buttons: 13, label: 20 },
  measure: (text) => Buffer.byteLength(text),
  windowHours: 24,

  async connect(platform, given) {
    const api = apiOf(platform, given);
    const me = z.object({ user_id: z.string(), username: z.string() });
    const { user_id: accountId, username } = await callGraph(
      api,
      "me?fields=user_id,username",
      me,
    ).catch(blame("token"));
    const fields = "messages,messaging_postbacks,messaging_seen";
    await callGraph(
      api,
      `${accountId}/subscribed_apps?subscribed_fields=${fields}`,
      z.unknown(),
      {},
    );
    return {
      accountId,
      label: `@${username}`,
      settings: { ...given, renewedAt: platform.now().getTime() },
    };
  },

  readHandshake,
  readWebhook: ({ settings: { appSecret, metaAppSecret } }, delivery) =>
    entriesSchema
      .parse(readEntries(delivery, [appSecret, metaAppSecret]))
      .flatMap(({ id, messaging }) =>
        messaging.flatMap(readEvent).map((event) => ({ ...event, accountId: id })),
      ),

  async fetchName({ platform, settings: given }, address) {
    const profile = z.object({ name: z.string().optional(), username: z.string().optional() });
    const path = `./${encodeURIComponent(address)}?fields=name,username`;
    const { name, username } = await callGraph(apiOf(platform, given), path, profile);
    return name || username;
  },

  fetchFile: ({ platform }, url) => download(platform, url),

  async send({ platform, settings: given }, outgoing) {
    const message = { recipient: { id: outgoing.to }, message: contentOf(outgoing) };
    return (
      await callGraph(
        apiOf(platform, given),
        "me/messages",
        z.object({ message_id: z.string() }),
        message,
      )
    ).message_id;
  },

  async upkeep({ platform, settings: given, saveSettings }) {
    const renewedAt = platform.now().getTime();
    if (renewedAt - (given.renewedAt ?? 0) < RENEW_AFTER_MS) return;
    const path = `/refresh_access_token?grant_type=ig_refresh_token&access_token=${given.token}`;
    const { access_token: token } = await callGraph(
      apiOf(platform, given),
      path,
      z.object({ access_token: z.string() }),
    );
    await saveSettings({ ...given, token, renewedAt });
  },
});
