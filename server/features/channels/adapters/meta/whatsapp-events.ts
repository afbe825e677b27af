// What WhatsApp's webhook tells of: messages, and what became of ours.
import { z } from "zod";
import { type ChannelEvent, linkToPlace } from "../../channel";
import { those } from "./graph";

export const CAUSES: Record<number, string> = {
  131047: "WhatsApp takes replies only for 24 hours after their last message.",
  131026: "WhatsApp can't deliver to them. They may have left it, or have an old version.",
  131042: "Your WhatsApp account has no working way to pay Meta. Add one in WhatsApp Manager.",
  131049: "Meta has capped the marketing that they are sent. Make the template a utility one.",
  131053: "WhatsApp does not take this file. A photo can have up to 5 MB.",
  132000: "The reminder's template must have exactly three variables.",
  132001: "The reminder's template is missing in that language, or is not approved.",
  132015: "Meta has paused the reminder's template.",
};

const media = z
  .object({ id: z.string(), caption: z.string().optional(), filename: z.string().optional() })
  .optional();
const tap = z.object({ id: z.string(), title: z.string() }).optional();

const messageSchema = z.object({
  id: z.string(),
  timestamp: z.coerce.number(),
  type: z.string(),
  // Someone with a username may come without their number.
  from: z.string().optional(),
  from_user_id: z.string().optional(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ text: z.string() }).optional(),
  interactive: z.object({ button_reply: tap, list_reply: tap }).optional(),
  location: z.object({ latitude: z.number(), longitude: z.number() }).optional(),
  image: media,
  document: media,
  audio: media,
});

const valueSchema = z.object({
  metadata: z.object({ phone_number_id: z.string() }),
  contacts: those(
    z.object({
      wa_id: z.string().optional(),
      user_id: z.string().optional(),
      profile: z.object({ name: z.string() }),
    }),
  ),
  messages: those(messageSchema),
  statuses: those(
    z.object({
      id: z.string(),
      status: z.enum(["delivered", "read", "played", "failed"]),
      errors: those(z.object({ code: z.number() })),
    }),
  ),
});
type Value = z.output<typeof valueSchema>;

const entriesSchema = those(z.object({ changes: those(z.object({ value: valueSchema })) }));

function readMessage({ contacts }: Value, message: Value["messages"][number]): ChannelEvent[] {
  const {
    id,
    type,
    from,
    from_user_id: userId,
    image,
    document,
    audio,
    location,
    interactive,
  } = message;
  const phone = from && `+${from}`;
  const address = userId ?? phone;
  if (!address || ["reaction", "system"].includes(type)) return [];
  const contact = contacts.find((each) => (userId ? each.user_id === userId : each.wa_id === from));
  const tapped = interactive?.button_reply ?? interactive?.list_reply;
  const file = image ?? document ?? audio;
  const text =
    message.text?.body ??
    tapped?.title ??
    message.button?.text ??
    file?.caption ??
    (location && linkToPlace(location));
  return [
    {
      kind: "message",
      id,
      from: { address, phone, name: contact?.profile.name },
      sentAt: message.timestamp * 1000,
      text: text ?? "",
      tapped: tapped?.id,
      files: file && [{ name: file.filename ?? (image ? "Photo" : "Voice note"), ref: file.id }],
      leftOut: text || file ? [] : [`They sent something that only WhatsApp can show (${type}).`],
    },
  ];
}

function readValue(value: Value): ChannelEvent[] {
  const receipts = value.statuses.map(({ id, status, errors: [error] }): ChannelEvent => ({
    kind: "receipt",
    id,
    state: status === "played" ? "read" : status,
    cause: error && (CAUSES[error.code] ?? `WhatsApp could not deliver it (error ${error.code}).`),
  }));
  const events = [...value.messages.flatMap((message) => readMessage(value, message)), ...receipts];
  return events.map((event) => ({ ...event, accountId: value.metadata.phone_number_id }));
}

export const readEvents = (entries: unknown) =>
  entriesSchema
    .parse(entries)
    .flatMap(({ changes }) => changes.flatMap(({ value }) => readValue(value)));
