// Reminders on a channel. They go only to someone who has asked for them, booking by booking.
import { and, eq, gt, isNotNull, lte, sql } from "drizzle-orm";
import { titleWith } from "@/server/features/answering/say/people";
import { sayInstant } from "@/server/features/answering/say/time";
import { wordingIn } from "@/server/features/conversations/agent-turn";
import { appendMessage } from "@/server/features/conversations/append-message";
import { visitorLink } from "@/server/features/publishing/visitor-link";
import { findBooking, pathOfBooking } from "@/server/features/scheduling/bookings/find-booking";
import { bookings } from "@/server/features/scheduling/tables";
import type { Db } from "@/server/platform/database/database";
import { defineJob } from "@/server/platform/jobs/job";
import type { Tx } from "@/server/platform/platform";
import { escapeMarkdown } from "@/shared/text/markdown";
import { DAY_MS } from "@/shared/time/time";
import { hasOptedOut } from "./consent";
import { meet } from "./correspondent";
import { queueParts } from "./outbound/parts";
import { reminders } from "./tables";

export async function askForReminder(tx: Tx, bookingId: string, identityId: string) {
  const fields = { identityId, askedAt: tx.now };
  await tx
    .insert(reminders)
    .values({ bookingId, ...fields })
    .onConflictDoUpdate({ target: reminders.bookingId, set: fields });
}

/** A day before, or two hours before for someone who asked within that day. */
function isDue(now: Date) {
  const dayBefore = sql`${bookings.startsAt} - interval '1 day'`;
  return and(
    eq(bookings.status, "confirmed"),
    eq(bookings.isRescheduleRequested, false),
    gt(bookings.startsAt, now),
    lte(bookings.startsAt, new Date(now.getTime() + DAY_MS)),
    sql`${reminders.remindedOf} is distinct from ${bookings.startsAt}`,
    sql`(${reminders.askedAt} < ${dayBefore}
      or ${bookings.startsAt} - interval '2 hours' <= ${now.toISOString()})`,
  );
}

async function remind(tx: Tx, { bookingId, identityId }: typeof reminders.$inferSelect) {
  const booking = (await findBooking(tx, bookingId))?.booking;
  const who = await meet(tx, identityId, { name: booking?.name });
  const due = await tx
    .update(reminders)
    .set({ remindedOf: sql`${bookings.startsAt}` })
    .from(bookings)
    .where(and(eq(reminders.bookingId, bookingId), eq(bookings.id, bookingId), isDue(tx.now)))
    .returning({ bookingId: reminders.bookingId });
  if (!who || !booking || due.length === 0) return;
  const { agent, conversation, identity } = who;
  if (await hasOptedOut(tx, tx.secrets, identity)) return;

  const wording = wordingIn(conversation, agent);
  const { t } = wording;
  const service = titleWith(wording, [booking], booking.staffName);
  const at = sayInstant({ ...wording, zone: booking.userTimezone }, +booking.startsAt);
  const text = t("A reminder from {name}: {service}, on {day} at {time}.", {
    name: agent.name,
    service,
    ...at,
  });
  const { seq } = await appendMessage(tx, conversation, {
    sender: "agent",
    content: escapeMarkdown(text),
  });
  const link = await visitorLink(tx, agent, pathOfBooking(tx.secrets, booking));
  await queueParts(tx, who, wording, seq, {
    author: "agent",
    paragraphs: [text],
    ending: `${t("To move or cancel it:")} ${link}\n${t("Reply STOP to get no more messages.")}`,
    reminder: { name: booking.name, service, when: `${at.day}, ${at.time}` },
    remindsOf: { bookingId, startsAt: +booking.startsAt },
  });
}

/** Whoever was sent a booking's link may do in their reply what that link does. */
export const listReminded = async (db: Db, identityId: string) =>
  (
    await db
      .select({ booking: bookings })
      .from(reminders)
      .innerJoin(bookings, eq(bookings.id, reminders.bookingId))
      .where(
        and(
          eq(reminders.identityId, identityId),
          isNotNull(reminders.remindedOf),
          eq(bookings.status, "confirmed"),
        ),
      )
  ).map(({ booking }) => booking);

export const remindJob = defineJob({
  name: "channels.remind",
  lane: "outside",
  everySeconds: 60,
  async run({ db, now, transact }) {
    const due = await db
      .select({ reminder: reminders })
      .from(reminders)
      .innerJoin(bookings, eq(bookings.id, reminders.bookingId))
      .where(isDue(now()));
    for (const { reminder } of due) await transact((tx) => remind(tx, reminder));
  },
});
