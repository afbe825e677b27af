import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { findProduct } from "@/server/features/catalog/read-products";
import { awaitsAgent } from "@/server/features/conversations/agent-turn";
import { findConversation } from "@/server/features/conversations/find-conversation";
import { route } from "@/server/platform/calls/route";
import type { Card } from "@/shared/contracts/conversations/cards";
import {
  listMessagesContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import { saveLeadContract } from "@/shared/contracts/leads/leads";
import { orderStatusContract } from "@/shared/contracts/orders/own-orders";
import { bookingPagePath } from "@/shared/paths/scheduling";
import { productPath } from "@/shared/paths/selling";
import { askContract, leaveDetailsContract, readRepliesContract, type Replies } from "../contracts";
import type { Tool } from "../tool";
import { callAs, linksFor, openVisit, type ToolCall, type Visit } from "./ordinary-calls";

/** Less than the minute after which clients give up. */
const PATIENCE_MS = 45_000;
const LONGEST_PAUSE_MS = 1000;
const MOST_READ = 100;

const TO_BOOK = "Use find_times, then book with this conversation.";
const ONLY_IN_PERSON = "Only the person can see or change this, on the business's page.";

const NEXT_STEPS: Partial<Record<Card["kind"], string>> = {
  lead: "Use read_replies later. If the person wants to be contacted, use leave_details.",
  products: "list_services has their prices.",
  times: TO_BOOK,
  timetable: TO_BOOK,
  waitlist: "Only the person can join the waiting list, on the booking page.",
  bookings: ONLY_IN_PERSON,
  orders: ONLY_IN_PERSON,
  credits: ONLY_IN_PERSON,
  membership: ONLY_IN_PERSON,
};

/** Where the person can do what the card would let them. */
async function pagesOf(call: ToolCall, { visitor }: Visit, card: Card) {
  const { agentId } = visitor;
  if (card.kind === "lead" || card.kind === "choices") return [];
  if (card.kind === "products") {
    const found = await Promise.all(card.productIds.map((id) => findProduct(call.db, id)));
    return found.flatMap((each) =>
      each && !each.product.isPaused
        ? { title: each.product.title, path: productPath(each.product.id) }
        : [],
    );
  }
  if (card.kind === "order") {
    const { title, orderPath } = await callAs(call, visitor, orderStatusContract, card);
    return [{ title, path: orderPath }];
  }
  if (card.kind === "bookings") return [{ title: "My bookings", path: bookingPagePath(agentId) }];
  if (card.kind === "times" || card.kind === "timetable" || card.kind === "waitlist")
    return [{ title: "Booking page", path: bookingPagePath(agentId, card.eventTypeId) }];
  return [{ title: "The business's page", path: `/${agentId}` }];
}

/** What has been said since the assistant last wrote, reading from `after`. */
async function readReplies(call: ToolCall, visit: Visit, after: number): Promise<Replies> {
  const { visitor, conversationId } = visit;
  const messages = await callAs(call, visitor, listMessagesContract, { conversationId, after });
  const replies = messages
    .slice(messages.findLastIndex(({ sender }) => sender === "visitor") + 1)
    .filter(({ sender }) => sender !== "system");
  const cards = replies.flatMap((reply) => reply.cards);
  const pages = await Promise.all(cards.map((card) => pagesOf(call, visit, card)));
  const linkTo = await linksFor(call);
  return {
    conversation: visit.handle,
    answer: replies.map(({ content }) => content).join("\n\n"),
    isWaiting: replies.length === 0,
    choices: cards.findLast((card) => card.kind === "choices")?.choices ?? [],
    links: pages.flat().map(({ title, path }) => ({ title, url: linkTo(path) })),
    sources: replies
      .flatMap(({ sources }) => sources)
      .map(({ documentTitle, sourceUrl }) => ({ title: documentTitle, url: sourceUrl })),
    nextSteps: [...new Set(cards.flatMap(({ kind }) => NEXT_STEPS[kind] ?? []))],
  };
}

/** Whichever server writes it. */
async function awaitAnswer({ db }: ToolCall, conversationId: string, seq: number) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (let pauseMs = 25; performance.now() < giveUpAt; pauseMs *= 1.5) {
    await sleep(Math.min(pauseMs, LONGEST_PAUSE_MS));
    const chat = await findConversation(db, conversationId);
    if (!chat || !(await awaitsAgent(db, chat, seq))) return;
  }
}

export const askTool: Tool = {
  name: askContract.path,
  effect: "adds",
  reachesPeople: true,
  givenField: "agentId",
  route: route(askContract, async (call) => {
    const { agentId, question, conversation, timezone } = call.input;
    const visit = await openVisit(call, conversation);
    const { visitor, conversationId } = visit;
    const { seq } = await callAs(call, visitor, sendMessageContract, {
      agentId,
      conversationId,
      messageId: randomUUID(),
      content: question,
      userTimezone: timezone,
    });
    await awaitAnswer(call, conversationId, seq);
    return readReplies(call, visit, seq);
  }),
};

export const readRepliesTool: Tool = {
  name: readRepliesContract.path,
  effect: "reads",
  givenField: "agentId",
  route: route(readRepliesContract, async (call) => {
    const visit = await openVisit(call, call.input.conversation);
    const { lastSeq = 0 } = (await findConversation(call.db, visit.conversationId)) ?? {};
    return readReplies(call, visit, Math.max(0, lastSeq - MOST_READ));
  }),
};

export const leaveDetailsTool: Tool = {
  name: leaveDetailsContract.path,
  effect: "changes",
  reachesPeople: true,
  givenField: "agentId",
  route: route(leaveDetailsContract, async (call) => {
    const { agentId, conversation, ...newLead } = call.input;
    const visit = await openVisit(call, conversation);
    const { visitor, conversationId: sessionId } = visit;
    const { lastSeq = 0 } = (await findConversation(call.db, sessionId)) ?? {};
    await callAs(call, visitor, saveLeadContract, { agentId, sessionId, newLead });
    // The owner's qualification questions may follow.
    return readReplies(call, visit, lastSeq);
  }),
};
