// An assistant can name anyone, so what it books is only held until that person confirms from their mail.
import { and, eq, gt, isNull } from "drizzle-orm";
import { mailboxOf } from "@/server/features/accounts/sign-in-limits";
import { requireAgent } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { appendNotice } from "@/server/features/conversations/append-message";
import { lockConversation, requireOwn } from "@/server/features/conversations/find-conversation";
import { gradeLead } from "@/server/features/conversations/qualification/ask-questions";
import { requireAnswers } from "@/server/features/conversations/qualification/require-answers";
import type { ConversationRow } from "@/server/features/conversations/tables";
import { mailVisitor } from "@/server/features/emails/mail-visitor";
import { visitorLink } from "@/server/features/publishing/visitor-link";
import {
  countBooking,
  holdSlot,
  listSame,
  prepareBooking,
} from "@/server/features/scheduling/bookings/book";
import { lapseHold, markHold } from "@/server/features/scheduling/bookings/unconfirmed-hold";
import { lockDiary } from "@/server/features/scheduling/diary/diary";
import { requireEventType } from "@/server/features/scheduling/diary/event-types";
import { nameOfStart } from "@/server/features/scheduling/sessions/sessions";
import { type BookingRow, bookings } from "@/server/features/scheduling/tables";
import type { Visitor } from "@/server/platform/actor";
import { defineJob } from "@/server/platform/jobs/job";
import type { Platform, Tx } from "@/server/platform/platform";
import { assertWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { AppError, tooMany } from "@/shared/contracts/errors";
import type { BookingRequest } from "@/shared/contracts/scheduling/bookings";
import { formatMoney } from "@/shared/money/money";
import { confirmHoldPath } from "@/shared/paths/scheduling";
import { nameWithZone } from "@/shared/scheduling/words";
import { DAY_MS, MINUTE_MS } from "@/shared/time/time";
import { assistantSettings } from "./settings";

export const HOLD_MINUTES = 30;
const LEAST_HOLD_MS = 5 * MINUTE_MS;

export const lapseHoldJob = defineJob<{ agentId: string; holdId: string }>({
  name: "assistants.lapse-hold",
  lane: "quick",
  run: ({ transact }, { agentId, holdId }) => transact((tx) => lapseHold(tx, agentId, holdId)),
});

/** These count for the agent, so calling from many networks fills no more of its diary. */
async function assertRoomForHold(tx: Tx, agentId: string, email: string) {
  const limits = tx.config.of(assistantSettings);
  const dayAgo = new Date(+tx.now - DAY_MS);
  const unconfirmed = await tx
    .select({ status: bookings.status })
    .from(bookings)
    .where(
      and(
        eq(bookings.agentId, agentId),
        // Follows from the next condition, and is indexed.
        gt(bookings.startsAt, dayAgo),
        gt(bookings.confirmBy, dayAgo),
        isNull(bookings.confirmedAsId),
      ),
    );
  if (unconfirmed.filter(({ status }) => status === "held").length >= limits.LIMIT_ASSISTANT_HOLDS)
    throw tooMany(`Too many times are held just now. Try again in ${HOLD_MINUTES} minutes.`);
  if (unconfirmed.length >= limits.LIMIT_DAILY_UNCONFIRMED_HOLDS)
    throw tooMany("Too many held times went unconfirmed today. Try again tomorrow.");
  await assertWithinRate(tx, tx.now, {
    of: "held times for one mailbox",
    by: mailboxOf(email),
    limit: limits.LIMIT_DAILY_HOLDS_PER_MAILBOX,
    period: "a day",
  });
}

/** Confirming is booking, so it must come before the service's notice runs out. */
async function deadlineFor(tx: Tx, { agentId, eventTypeId, startsAt }: BookingRow) {
  const { minimumNotice } = await requireEventType(tx, agentId, eventTypeId);
  const leftMs = +startsAt - minimumNotice * MINUTE_MS - +tx.now;
  if (leftMs < LEAST_HOLD_MS)
    throw new AppError(409, "too_soon", "That time is too soon to confirm by mail.");
  return new Date(+tx.now + Math.min(leftMs, HOLD_MINUTES * MINUTE_MS));
}

/** It holds nothing that the assistant wrote. */
async function mailLink(tx: Tx, agent: AgentRow, held: BookingRow, confirmBy: Date) {
  const { id, title, price, userTimezone: zone } = held;
  const path = confirmHoldPath(id, tx.secrets.unseal(held.sealedManageToken));
  const paragraphs = [
    `An AI assistant asked ${agent.name} to book this for you:`,
    [title, nameWithZone(held, zone), price && formatMoney(price)].filter(Boolean).join("\n"),
    `You are not booked yet. The time is held until ${nameOfStart({ startsAt: confirmBy }, zone)}. Check the details and confirm:\n${await visitorLink(tx, agent, path)}`,
    "If you didn't ask for it, ignore this mail. Nothing is booked or charged.",
  ];
  await mailVisitor(tx, agent, {
    to: held.email,
    isProved: false,
    subject: `Confirm your booking with ${agent.name}`,
    text: `${paragraphs.join("\n\n")}\n`,
  });
}

/** The inbox then shows whose assistant it was, and their answers grade the lead. */
async function joinChatToLead(tx: Tx, chat: ConversationRow, held: BookingRow) {
  const { leadId, name, email, phone, isProved } = held;
  if (!leadId || chat.leadId) return;
  const contact = { name, email, phone, isProved };
  const { seq } = await appendNotice(tx, chat, "contact_left", { leadId, contact });
  await gradeLead(tx, { conversationId: chat.id, seq }, leadId);
}

/** Asking again in the same visit gives the same hold, and no second mail. */
export async function holdForPerson(
  platform: Platform,
  visitor: Visitor,
  request: BookingRequest & { conversationId: string },
  ip: string,
) {
  const prepared = await prepareBooking(platform, visitor, request);
  await requireAnswers(platform.db, visitor, prepared);
  return platform.transact(async (tx) => {
    const agent = await requireAgent(tx, visitor, request.agentId);
    const chat = await lockConversation(tx, request.conversationId);
    await countBooking(tx, visitor, ip);
    await lockDiary(tx, agent.id);
    const [same] = await listSame(tx, visitor, request);
    if (same?.confirmBy) return { ...same, confirmBy: same.confirmBy };

    await assertRoomForHold(tx, agent.id, request.userId);
    const held = await holdSlot(tx, visitor, prepared);
    const confirmBy = await deadlineFor(tx, held);
    await markHold(tx, held.id, { confirmBy });
    await tx.enqueue(lapseHoldJob, { agentId: agent.id, holdId: held.id }, { startAt: confirmBy });
    await mailLink(tx, agent, held, confirmBy);
    if (chat) await joinChatToLead(tx, requireOwn(visitor, chat), held);
    return { ...held, confirmBy };
  });
}
