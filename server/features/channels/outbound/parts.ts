// Cuts a message to what its channel takes in one request.
import type { Tx } from "@/server/platform/platform";
import type { Attachment } from "@/shared/contracts/conversations/conversations";
import type { Wording } from "@/shared/labels/labels";
import type { Choice } from "../cards/choice";
import type { Channel, Outgoing, Reminder } from "../channel";
import type { Reached } from "../correspondent";
import { sends } from "../tables";
import { splitText } from "./plain-text";

export interface RemindsOf {
  bookingId: string;
  startsAt: number;
}

export interface Part extends Pick<Outgoing, "author" | "text" | "buttons" | "moreLabel"> {
  attachment?: Attachment;
  reminder?: Reminder;
  remindsOf?: RemindsOf;
}

export interface Composed {
  author: Part["author"];
  paragraphs: string[];
  choices?: Choice[];
  /** Goes after the choices. */
  ending?: string;
  attachments?: Attachment[];
  reminder?: Reminder;
  remindsOf?: RemindsOf;
}

/** A label that was cut short could be mistaken for another, and providers refuse two alike. */
export const fitOnButtons = (fits: Channel["fits"], choices: Choice[]) =>
  choices.length > 0 &&
  choices.length <= fits.buttons &&
  choices.every(({ label }) => label.length <= fits.label) &&
  new Set(choices.map(({ label }) => label)).size === choices.length;

function cut(
  { fits, measure, filesTakeText }: Channel,
  { t }: Wording,
  seq: number,
  composed: Composed,
) {
  const {
    author,
    paragraphs,
    choices = [],
    ending,
    attachments = [],
    reminder,
    remindsOf,
  } = composed;
  const hasButtons = fitOnButtons(fits, choices);
  const numbered =
    choices.length > 0 &&
    !hasButtons &&
    [
      t("Reply with a number:"),
      ...choices.map(({ label }, index) => `${index + 1}. ${label}`),
    ].join("\n");
  const text = [...paragraphs, numbered, ending].filter(Boolean).join("\n\n");
  const most = (hasButtons && fits.textWithButtons) || fits.text;
  const texts = text ? splitText(text, (piece) => (measure?.(piece) ?? piece.length) <= most) : [];

  const parts = texts.map((piece): Part => ({
    author,
    text: piece,
    buttons: [],
    reminder,
    remindsOf,
  }));
  const last = parts.at(-1);
  if (last && hasButtons) {
    last.buttons = choices.map(({ label }, index) => ({ id: `${seq}:${index}`, label }));
    last.moreLabel = t("Choose");
  }
  for (const attachment of attachments) {
    if (filesTakeText && last && !last.attachment) last.attachment = attachment;
    else parts.push({ author, text: "", buttons: [], attachment });
  }
  return parts;
}

/** Stores the requests that carry one message. The first holds its choices. */
export async function queueParts(
  tx: Tx,
  { identity, channel }: Reached,
  wording: Wording,
  seq: number,
  composed: Composed,
) {
  const rows = cut(channel, wording, seq, composed).map((part, position) => ({
    identityId: identity.id,
    seq,
    position,
    sealedPart: tx.secrets.seal(JSON.stringify(part)),
    choices: position === 0 ? (composed.choices ?? []) : [],
    dueAt: tx.now,
  }));
  if (rows.length > 0) await tx.insert(sends).values(rows).onConflictDoNothing();
}
