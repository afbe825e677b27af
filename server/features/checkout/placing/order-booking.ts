import { and, eq } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import { readTerms } from "@/server/features/payments/terms";
import { holdSlot, prepareBooking } from "@/server/features/scheduling/bookings/book";
import type { Actor } from "@/server/platform/actor";
import type { Platform, Tx } from "@/server/platform/platform";
import { clockAt, dayAt, formatDate } from "@/shared/booking/time";
import type { BookingRequest } from "@/shared/contracts/bookings";
import type { CheckoutInput } from "@/shared/contracts/checkout";
import { labelOfBooking } from "../follow-booking";
import { orders } from "../tables";
import { admitOrder, createOrder } from "./create-order";
import { openCheckout, type Whereabouts } from "./open-checkout";

type Input = BookingRequest & CheckoutInput;

/** Someone who left checkout and asks for the same slot again gets their own hold back, still unpaid. */
async function findOwnHold(
  tx: Tx,
  actor: Actor,
  { agentId, userId, date, startTime, userTimezone }: Input,
) {
  const isOwn =
    actor.kind === "visitor"
      ? eq(orders.visitorId, actor.visitorId)
      : eq(orders.teamId, actor.teamId);
  const held = await tx
    .select()
    .from(orders)
    .where(
      and(
        isOwn,
        eq(orders.agentId, agentId),
        eq(orders.email, userId),
        eq(orders.type, "booking"),
        eq(orders.status, "pending"),
      ),
    );
  return held.find(({ startsAt, holdEndsAt }) => {
    const start = startsAt?.getTime() ?? 0;
    return (
      holdEndsAt &&
      clockAt(start, userTimezone) === startTime &&
      formatDate(dayAt(start, userTimezone)) === date
    );
  });
}

export async function orderBooking(
  platform: Platform,
  actor: Actor,
  input: Input,
  from: Whereabouts,
) {
  const prepared = await prepareBooking(platform, actor, input);

  const { order, isNew } = await platform.transact(async (tx) => {
    const repeat =
      (await findOwnHold(tx, actor, input)) ?? (await admitOrder(tx, actor, input, from.ip));
    if (repeat) return { order: repeat, isNew: false };

    const agent = await requireAgent(tx, actor, input.agentId);
    const booking = await holdSlot(tx, actor, prepared);
    const { leadId, name, email, isProved, phone, title, startsAt, endsAt } = booking;
    const price = booking.price ?? {
      minor: 0,
      currency: (await readTerms(tx, agent.teamId)).currency,
    };
    const created = await createOrder(
      tx,
      actor,
      { agent, price, shipping: 0, quantity: 1, discountCode: input.discountCode },
      {
        type: "booking",
        bookingId: booking.id,
        leadId,
        name,
        email,
        isProved,
        phone,
        title,
        optionLabel: labelOfBooking(booking),
        startsAt,
        endsAt,
        answers: [],
      },
      input,
    );
    return { order: created, isNew: true };
  });
  return isNew ? openCheckout(platform, order, from) : order;
}
