import { appendNotice } from "@/server/features/conversations/append-message";
import { lockConversation, requireOwn } from "@/server/features/conversations/find-conversation";
import {
  countBooking,
  endHold,
  holdSlot,
  prepareBooking,
} from "@/server/features/scheduling/bookings/book";
import type { Actor } from "@/server/platform/actor";
import type { Platform, Tx } from "@/server/platform/platform";
import type { BookingRequest } from "@/shared/contracts/bookings";
import { AppError, notFound } from "@/shared/errors";

async function lockChat(tx: Tx, actor: Actor, { agentId, conversationId }: BookingRequest) {
  if (!conversationId) return undefined;
  const conversation = requireOwn(actor, await lockConversation(tx, conversationId));
  if (conversation.agentId !== agentId) throw notFound("conversation");
  return conversation;
}

/** A booking with no price needs no order. The chat that it was made in joins its lead. */
export async function bookFreeSlot(
  platform: Platform,
  actor: Actor,
  request: BookingRequest,
  ip: string,
) {
  const prepared = await prepareBooking(platform, actor, request);
  return platform.transact(async (tx) => {
    // Before the leads are locked, as when a visitor leaves their details, or the two could deadlock.
    const conversation = await lockChat(tx, actor, request);
    await countBooking(tx, actor, ip);
    const { id, price, leadId, name, email, phone, isProved } = await holdSlot(tx, actor, prepared);
    if (price)
      throw new AppError(
        409,
        "payment_required",
        "This appointment has a price, so it must be paid for when it is booked.",
      );
    if (conversation && !conversation.leadId) {
      const contact = { name, email, phone, isProved };
      await appendNotice(tx, conversation, "contact_left", { leadId, contact });
    }
    return endHold(tx, id, "confirmed", actor.kind);
  });
}
