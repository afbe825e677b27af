import { findAgent } from "@/server/features/agents/find-agent";
import { afterBooking, wordingIn } from "@/server/features/conversations/agent-turn";
import {
  appendMessage,
  appendNotice,
  findRepeat,
} from "@/server/features/conversations/append-message";
import { mayJoinLead } from "@/server/features/conversations/channel-chats";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { gradeLead } from "@/server/features/conversations/qualification/ask-questions";
import type { ConversationRow } from "@/server/features/conversations/tables";
import type { BookingRow } from "@/server/features/scheduling/tables";
import { listenTo } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import type { Wording } from "@/shared/labels/labels";
import { type OrderChange, orderChanged } from "./events";
import { findOrder } from "./find-order";
import type { StoredOrder } from "./tables";

export function wordsFor(
  { bookingId, method, upFront, lines }: StoredOrder,
  isPaid: boolean,
  { t }: Wording,
) {
  const isBooking = !!bookingId;
  if (lines[0].type === "request") return t("Thank you! Your payment has arrived.");
  if (method === "credit") return t("You're booked. The confirmation is on its way by e-mail.");
  if (isPaid) {
    return isBooking
      ? t("Thank you! Your booking is confirmed, and the receipt is on its way by e-mail.")
      : t("Thank you! Your order is confirmed, and the receipt is on its way by e-mail.");
  }
  if (isBooking && upFront === 0) return t("You're booked, with nothing to pay until your visit.");
  if (method === "payLater") {
    return isBooking
      ? t("Your booking is placed. Open it to see how to pay.")
      : t("Your order is placed. Open it to see how to pay.");
  }
  return isBooking
    ? t("Your booking is held for 30 minutes while you pay.")
    : t("Your order is held for 30 minutes while you pay.");
}

const bookingIsMade = ({ state }: ConversationRow, bookingId: string) => ({
  state: { ...state, ...afterBooking(bookingId) },
});

async function postCard(tx: Tx, { orderId, change, positions = [] }: OrderChange) {
  // A balance is paid long after the chat, and has its receipt by mail.
  const isPaid = (change === "paid" || change === "partly_paid") && !positions[0];
  if (change !== "placed" && !isPaid) return;
  const order = await findOrder(tx, orderId);
  const conversation = order?.conversationId && (await lockConversation(tx, order.conversationId));
  if (!conversation || (change === "placed" && order.status !== "pending")) return;

  // A request comes with its sender's own message.
  if (change === "placed" && order.lines[0].type === "request") return;

  // An id made from the order's, so that a job which runs twice posts once.
  const messageId = `${isPaid ? "1" : "0"}${orderId.slice(1)}`;
  if (await findRepeat(tx, { conversationId: conversation.id, messageId }, "agent")) return;
  const agent = await findAgent(tx, order.agentId);
  if (!agent) return;
  const { leadId, name, email, phone, isProved } = order;
  const joins = await mayJoinLead(tx, conversation, order);
  const { seq } = await appendMessage(
    tx,
    conversation,
    {
      sender: "agent",
      messageId,
      content: wordsFor(order, isPaid, wordingIn(conversation, agent)),
      cards: [{ kind: "order", orderId }],
    },
    {
      ...(order.bookingId && bookingIsMade(conversation, order.bookingId)),
      ...(joins && { leadId, contact: { name, email, phone, isProved } }),
    },
  );
  if (leadId && joins) await gradeLead(tx, { conversationId: conversation.id, seq }, leadId);
}

/** A booking with no order is confirmed in its own transaction, which holds the conversation's lock. */
export async function confirmFreeBooking(
  tx: Tx,
  conversation: ConversationRow,
  booking: BookingRow,
) {
  const { id: bookingId, agentId, leadId, name, email, phone, isProved } = booking;
  if (leadId && (await mayJoinLead(tx, conversation, booking))) {
    const contact = { name, email, phone, isProved };
    const { seq } = await appendNotice(tx, conversation, "contact_left", { leadId, contact });
    await gradeLead(tx, { conversationId: conversation.id, seq }, leadId);
  }
  const { t } = wordingIn(conversation, (await findAgent(tx, agentId)) ?? { language: "en" });
  const content = t("You're booked. The confirmation is on its way by e-mail.");
  await appendMessage(
    tx,
    conversation,
    { sender: "agent", content, cards: [{ kind: "bookings", bookingId }] },
    bookingIsMade(conversation, bookingId),
  );
}

/** This is how the chat hears of a payment made on another page. */
export const confirmInChat = listenTo(orderChanged, {
  name: "checkout.confirm-in-chat",
  lane: "quick",
  run: ({ transact }, event) => transact((tx) => postCard(tx, event)),
});
