// Their own bookings, as choices that move or cancel.
import { titleWith } from "@/server/features/answering/say/people";
import { findBooking } from "@/server/features/scheduling/bookings/find-booking";
import type { Card } from "@/shared/contracts/conversations/cards";
import { type BookingOrder, bookingOrderContract } from "@/shared/contracts/orders/own-orders";
import {
  type Booking,
  bookingDetailsContract,
  bookingsAheadContract,
} from "@/shared/contracts/scheduling/bookings";
import { rescheduleTimesContract } from "@/shared/contracts/scheduling/slots";
import { describeCancelling } from "@/shared/money/cancelling";
import { escapeMarkdown } from "@/shared/text/markdown";
import { settingsOf } from "../line";
import { listReminded } from "../reminders";
import { type Choice, ON_THE_PAGE, type Rendered } from "./choice";
import { type Desk, labelOfStart } from "./desk";
import { describePlace, pickSlots } from "./times";

type BookingsCard = Extract<Card, { kind: "bookings" }>;

const MOST_LISTED = 10;

export const describeBooking = (desk: Desk, booking: Booking) =>
  describePlace(desk, titleWith(desk, [booking], booking.staffName), booking.start);

export async function offerReminder(desk: Desk, bookingId: string): Promise<Choice[]> {
  const { channel, connection, platform, t } = desk;
  if (!channel.canRemind?.(settingsOf(platform.secrets, connection))) return [];
  const { status } = await desk.call(bookingDetailsContract, { bookingId });
  const isMade = status === "confirmed";
  return isMade ? [{ label: t("Remind me here"), action: { kind: "remind", bookingId } }] : [];
}

async function offerMoves(desk: Desk, card: BookingsCard, booking: Booking): Promise<Rendered> {
  const { bookingId } = booking;
  const free = await pickSlots(desk, card, (period) =>
    desk.call(rescheduleTimesContract, { bookingId, userTimezone: desk.zone, ...period }),
  );
  const choices = free
    .filter(({ start }) => start !== booking.start)
    .map(({ start }): Choice => ({
      label: labelOfStart(desk, start),
      action: { kind: "move", bookingId, start },
    }));
  if (choices.length === 0) return ON_THE_PAGE;
  return { lines: [desk.t("Pick a new time, or tell me another day.")], choices };
}

export const costsNothing = ({ ifCancelled }: BookingOrder) => ifCancelled === "nothingPaid";

async function offerCancelling(desk: Desk, { bookingId, seriesId }: Booking): Promise<Rendered> {
  const order = await desk.call(bookingOrderContract, { bookingId });
  const lines = order ? [describeCancelling(desk.t, order)].filter(Boolean) : [];
  // A message may be answered days later, when a refund's deadline has passed. The page is live.
  if (order && !costsNothing(order)) return { lines, needsPage: true };
  const cancel: Choice = { label: desk.t("Yes, cancel it"), action: { kind: "cancel", bookingId } };
  return { lines, choices: [cancel], needsPage: !!seriesId };
}

async function listAhead(desk: Desk) {
  const { bookings } = await desk.call(bookingsAheadContract, {});
  for (const { id: bookingId, startsAt } of await listReminded(
    desk.platform.db,
    desk.identity.id,
  )) {
    const isMissing =
      startsAt > desk.platform.now() && !bookings.some((each) => each.bookingId === bookingId);
    if (isMissing) bookings.unshift(await desk.call(bookingDetailsContract, { bookingId }));
  }
  return bookings;
}

export async function renderBookings(desk: Desk, card: BookingsCard): Promise<Rendered> {
  const { bookingId, wants } = card;
  if (bookingId && !wants) {
    const made = await desk.call(bookingDetailsContract, { bookingId });
    return { lines: [describeBooking(desk, made)], choices: await offerReminder(desk, bookingId) };
  }
  const bookings = await listAhead(desk);
  const [only, another] = bookings.filter((each) => !bookingId || each.bookingId === bookingId);
  if (!only) return ON_THE_PAGE;

  const shown = bookings.slice(0, MOST_LISTED);
  const lines = bookingId ? [] : shown.map((each) => `- ${describeBooking(desk, each)}`);
  if (wants !== "move" && wants !== "cancel") return { lines, needsPage: true };
  if (another) {
    const choices = shown.map((each): Choice => ({
      label: labelOfStart(desk, each.start),
      action: {
        kind: "show",
        content: escapeMarkdown(describeBooking(desk, each)),
        card: { ...card, bookingId: each.bookingId },
      },
    }));
    return { lines, choices };
  }
  if (!only.canVisitorChange) return { lines, needsPage: true };
  const offer = await (wants === "move"
    ? offerMoves(desk, card, only)
    : offerCancelling(desk, only));
  // The agent's own words name only what was booked in this conversation.
  const isNamed = !!bookingId || !(await isFromElsewhere(desk, only));
  return isNamed ? offer : { ...offer, lines: [...lines, ...(offer.lines ?? [])] };
}

async function isFromElsewhere({ platform, actor }: Desk, { bookingId }: Booking) {
  return (await findBooking(platform.db, bookingId))?.booking.visitorId !== actor.visitorId;
}
