import type { z } from "zod";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { findProduct } from "@/server/features/catalog/read-products";
import { orderRequest } from "@/server/features/orders/placing/order-request";
import {
  listBookableEventTypes,
  requireEventType,
} from "@/server/features/scheduling/diary/event-types";
import type { Member } from "@/server/platform/actor";
import type { Tx } from "@/server/platform/platform";
import type { Card } from "@/shared/contracts/conversations/cards";
import type * as contracts from "@/shared/contracts/conversations/send-cards";
import { InvalidField, notFound } from "@/shared/contracts/errors";
import { findRepeat } from "../append-message";
import { lockConversation, requireOwn } from "../find-conversation";
import { presentMessage } from "../present";
import { reply, type ReplyInput } from "../reply";
import type { ConversationRow } from "../tables";

/** A retry finds its message, and so makes no second card or order. */
async function replyWithCard(
  tx: Tx,
  actor: Member,
  input: ReplyInput,
  makeCard: (agent: AgentRow, conversation: ConversationRow) => Promise<Card>,
) {
  const conversation = requireOwn(actor, await lockConversation(tx, input.conversationId));
  const repeat = await findRepeat(tx, input, "member");
  if (repeat) return presentMessage(repeat, actor.kind);
  const card = await makeCard(await requireAgent(tx, actor, conversation.agentId), conversation);
  return presentMessage(await reply(tx, actor, input, { cards: [card] }), actor.kind);
}

export const sendTimes = (
  tx: Tx,
  actor: Member,
  input: z.output<typeof contracts.sendTimesContract.input>,
) =>
  replyWithCard(tx, actor, input, async (agent) => {
    const { eventTypeId } = input;
    const { title, seats } = await requireEventType(tx, agent.id, eventTypeId);
    if (!(await listBookableEventTypes(tx, agent)).some(({ id }) => id === eventTypeId))
      throw new InvalidField(
        `Visitors can't book ${title} until there is a way to pay for it, under Payments, Setup.`,
        "eventTypeId",
      );
    return { kind: seats ? "timetable" : "times", eventTypeId };
  });

export const sendProduct = (
  tx: Tx,
  actor: Member,
  input: z.output<typeof contracts.sendProductContract.input>,
) =>
  replyWithCard(tx, actor, input, async (agent) => {
    const product = (await findProduct(tx, input.productId))?.product;
    if (product?.agentId !== agent.id) throw notFound("product");
    if (product.isPaused)
      throw new InvalidField(`${product.title} is paused. Put it on sale first.`, "productId");
    return { kind: "products", productIds: [product.id] };
  });

export const requestPayment = (
  tx: Tx,
  actor: Member,
  input: z.output<typeof contracts.requestPaymentContract.input>,
) =>
  replyWithCard(tx, actor, input, async (agent, conversation) => {
    const order = await orderRequest(tx, actor, agent, conversation, input);
    return { kind: "order", orderId: order.id };
  });
