import { listBookingsAhead } from "@/server/features/scheduling/bookings/list-bookings";
import { dayAt } from "@/shared/time/time";
import type { Turn } from "../turn";

/** They may have booked the day that was offered on the booking page, which the chat is not told. */
export async function hasBookedOffer({ platform, agent, conversation, state, zone }: Turn) {
  const { visitorId } = conversation;
  const own = visitorId ? await listBookingsAhead(platform, agent.id, { visitorId }) : [];
  return own.some(({ start }) => dayAt(+start, zone) === state.booking?.offered?.day);
}
