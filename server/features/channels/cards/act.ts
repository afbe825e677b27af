// What a choice does. Each step can be repeated, since a crash may come before its reply is stored.
import { and, eq } from "drizzle-orm";
import { afterBooking, type AgentReply } from "@/server/features/conversations/agent-turn";
import { changeChat } from "@/server/features/conversations/channel-chats";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { leaveContact } from "@/server/features/conversations/leave-contact";
import type { ChatState } from "@/server/features/conversations/tables";
import { readContacts } from "@/server/features/language/contacts";
import { wordsFor } from "@/server/features/orders/confirm-in-chat";
import { findOrder } from "@/server/features/orders/find-order";
import type { Platform, Tx } from "@/server/platform/platform";
import { AppError } from "@/shared/contracts/errors";
import { emailAddress } from "@/shared/contracts/fields";
import { orderBookingContract } from "@/shared/contracts/orders/checkout";
import { bookingOrderContract } from "@/shared/contracts/orders/own-orders";
import {
  bookContract,
  cancelBookingContract,
  rescheduleContract,
} from "@/shared/contracts/scheduling/bookings";
import { EMAIL } from "@/shared/text/contact-patterns";
import { escapeMarkdown } from "@/shared/text/markdown";
import { changeIdentity, type Correspondent } from "../correspondent";
import type { Arrived } from "../inbound/files";
import { askForReminder } from "../reminders";
import { sends } from "../tables";
import { costsNothing, describeBooking } from "./bookings";
import type { Action, Place, Question } from "./choice";
import { type Desk, openDesk } from "./desk";
import { asidesAmong, readAsides } from "./read-asides";
import { readChoice } from "./read-choice";
import { readName } from "./read-name";
import { offerAgain } from "./times";

export interface Acted {
  /** What they are taken to have written. */
  label?: string;
  /** Without one, the agent answers the label. */
  reply?: Pick<AgentReply, "content" | "cards">;
  /** Parts of their message that the agent answers after `reply`. */
  asides?: string[];
  next?: ChatState;
  store?: (tx: Tx, who: Correspondent) => Promise<unknown>;
}

const spend =
  (ofSeq: number) =>
  (tx: Tx, { identity }: Correspondent) =>
    tx
      .update(sends)
      .set({ choices: null })
      .where(and(eq(sends.identityId, identity.id), eq(sends.seq, ofSeq)));

function askFor({ t, conversation }: Desk, awaited: Question): Acted {
  const content =
    awaited.detail === "name"
      ? t("What name shall I book it under?")
      : t("What e-mail address shall I send the confirmation to?");
  const { eventTypeId } = awaited.place;
  return {
    reply: { content },
    next: { booking: conversation.state.booking ?? { eventTypeId, when: {} } },
    store: (tx, { identity }) => changeIdentity(tx, identity, { awaited }),
  };
}

/** The same for the same offer, so that a repeat finds the first try's order. */
const requestIdOf = ({ identity }: Desk, ofSeq: number) =>
  identity.id.slice(0, -8) + ofSeq.toString(16).padStart(8, "0");

async function book(desk: Desk, place: Place, ofSeq: number): Promise<Acted> {
  const { t, agent, conversation, identity, platform } = desk;
  const { name, phone } = conversation.contact ?? {};
  const userId = identity.email ?? conversation.contact?.email;
  if (!name) return askFor(desk, { place, ofSeq, detail: "name" });
  if (!userId) return askFor(desk, { place, ofSeq, detail: "email" });

  const { start, total, ...visit } = place;
  const request = {
    ...visit,
    ...desk.chosenTime(start),
    agentId: agent.id,
    name,
    userId,
    phone: phone ?? undefined,
  };
  const store = spend(ofSeq);
  if (total === undefined) {
    const { bookingId } = await desk.call(bookContract, request);
    const content = t("You're booked. The confirmation is on its way by e-mail.");
    const cards = [{ kind: "bookings" as const, bookingId }];
    return { reply: { content, cards }, next: afterBooking(bookingId), store };
  }
  const { orderId } = await desk.call(orderBookingContract, {
    ...request,
    method: "payLater",
    expectedTotal: total,
    requestId: requestIdOf(desk, ofSeq),
  });
  const order = await findOrder(platform.db, orderId);
  return {
    next: order?.bookingId ? afterBooking(order.bookingId) : { booking: undefined },
    store,
    reply: {
      content: order ? wordsFor(order, false, desk) : "",
      cards: [{ kind: "order", orderId }],
    },
  };
}

async function cancel(desk: Desk, bookingId: string): Promise<Acted["reply"]> {
  const order = await desk.call(bookingOrderContract, { bookingId });
  // They have paid since they were asked, so they must hear what cancelling now costs.
  if (order && !costsNothing(order))
    return {
      content: desk.t("You can cancel your booking below."),
      cards: [{ kind: "bookings", bookingId, wants: "cancel" }],
    };
  await desk.call(cancelBookingContract, { bookingId });
  return { content: desk.t("Your booking is cancelled.") };
}

async function perform(desk: Desk, action: Action, ofSeq: number): Promise<Acted> {
  const { t } = desk;
  switch (action.kind) {
    case "say":
      return {};
    case "show": {
      const { content, card } = action;
      const next = card.kind === "bookings" ? { bookingId: card.bookingId } : {};
      return { reply: { content, cards: [card] }, next };
    }
    case "book":
      return book(desk, action.place, ofSeq);
    case "move": {
      const { bookingId, start } = action;
      const moved = await desk.call(rescheduleContract, { bookingId, ...desk.chosenTime(start) });
      const content = `${t("Your booking is moved.")} ${escapeMarkdown(describeBooking(desk, moved))}`;
      return { reply: { content }, next: afterBooking(bookingId), store: spend(ofSeq) };
    }
    case "cancel":
      return {
        reply: await cancel(desk, action.bookingId),
        next: { change: undefined },
        store: spend(ofSeq),
      };
    case "keep":
      return {
        reply: { content: t("Your booking stays as it is.") },
        next: { subject: undefined },
        store: spend(ofSeq),
      };
    case "remind":
      return {
        reply: {
          content: `${t("I'll remind you here before it.")} ${t("Reply STOP to get no more messages.")}`,
        },
        store: (tx, { identity }) => askForReminder(tx, action.bookingId, identity.id),
      };
  }
}

/** Takes the name or address that was asked for, and goes on. Anything else is an ordinary message. */
async function takeDetail(desk: Desk, awaited: Question, text: string) {
  const { platform, agent, conversation } = desk;
  const name = readName(text, conversation.state.language);
  const typed = readContacts(text, "en", true).given.find(({ kind }) => kind === "email")?.value;
  // Of two addresses, either may be the one that they rule out.
  const isOneOfSeveral = new Set(text.toLowerCase().match(EMAIL)).size > 1;
  const email = isOneOfSeveral ? undefined : emailAddress.safeParse(typed).data;
  if (awaited.detail === "email" && !email)
    return text.includes("@") ? askFor(desk, awaited) : undefined;
  if (awaited.detail === "name" && !name) return undefined;

  const changed = await platform.transact(async (tx) => {
    const locked = await lockConversation(tx, conversation.id);
    if (!locked?.contact) return locked;
    if (name && awaited.detail === "name")
      return changeChat(tx, locked, { contact: { ...locked.contact, name } });
    await leaveContact(tx, agent, locked, { email });
    return lockConversation(tx, conversation.id);
  });
  const { place, ofSeq, detail, isInterrupted } = awaited;
  const { asides, proposes, hesitates } = await readAsides(
    desk,
    detail === "email" ? text : "",
    place,
  );
  const notYet = desk.t("Thank you. Nothing is booked yet.");
  if (proposes) return { reply: { content: notYet }, asides };
  if (hesitates) {
    const { content, cards } = await offerAgain(desk, place);
    return { reply: { content: `${notYet} ${content}`, cards }, asides };
  }
  if (isInterrupted) return { reply: await offerAgain(desk, place), asides };
  if (!changed) return undefined;
  const booked = await book({ ...desk, conversation: changed }, place, ofSeq).catch(
    (error: unknown) => explain(desk, error, { kind: "book", place }),
  );
  return { ...booked, asides };
}

/** A refusal is told as it is, with what is free now if the time has gone. */
function explain({ t }: Desk, error: unknown, action?: Action): Acted {
  if (!(error instanceof AppError)) throw error;
  const content =
    error.code === "slot_taken" ? t("That isn't free, I'm afraid.") : escapeMarkdown(error.message);
  if (action?.kind !== "book")
    return {
      reply: {
        content,
        cards: [{ kind: "bookings", wants: action?.kind === "move" ? "move" : "see" }],
      },
    };
  const { start, total: _total, ...visit } = action.place;
  return { reply: { content, cards: [{ kind: "times", ...visit, date: start.slice(0, 10) }] } };
}

/** Nothing if the message makes no choice. One that may be forged never does. */
export async function actOnChoice(
  platform: Platform,
  who: Correspondent,
  event: Arrived,
): Promise<Acted | undefined> {
  if (
    [event.isUnproved, event.isAutomatic, event.consent, event.hasFailed, !who.agent.isActive].some(
      Boolean,
    )
  )
    return undefined;
  const desk = openDesk(platform, who);
  // "Never mind" ends the booking, and with it the wait.
  const awaited = who.conversation.state.booking && who.identity.awaited;
  const choice = await readChoice(platform.db, who, event);
  if (choice === "spent") {
    const content = desk.t("You have already picked one of those.");
    return { reply: { content, cards: [{ kind: "bookings", wants: "see" }] } };
  }
  if (choice) {
    const { label, action, ofSeq } = choice;
    const acted = await perform(desk, action, ofSeq).catch((error: unknown) =>
      explain(desk, error, action),
    );
    // What a number stood for says more than the number, but nothing else that they wrote is lost.
    const [, ...rest] = event.tapped ? [] : event.text.trim().split("\n");
    return { ...acted, label: [label, ...rest].join("\n"), asides: asidesAmong(desk, rest) };
  }
  return awaited
    ? takeDetail(desk, awaited, event.text).catch((error: unknown) =>
        explain(desk, error, { kind: "book", place: awaited.place }),
      )
    : undefined;
}
