// Someone who booked on a page asks for their reminder by text.
import { and, eq } from "drizzle-orm";
import { saveLead } from "@/server/features/leads/save-lead";
import { requireBooking } from "@/server/features/scheduling/bookings/find-booking";
import type { Actor } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import type { Platform, Tx } from "@/server/platform/platform";
import { assertWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { AppError, InvalidField } from "@/shared/contracts/errors";
import type { BookingKey } from "@/shared/contracts/scheduling/bookings";
import { hasOptedOut } from "./consent";
import { saveIdentity } from "./correspondent";
import { settingsOf } from "./line";
import { channelOf } from "./registry";
import { askForReminder } from "./reminders";
import { connections, isConnected, reminders } from "./tables";

/** Anyone can type anyone's number, and the owner pays for each text. */
const DAILY_LIMITS = { number: 5, agent: 200 };

async function findTexter(db: Db, agentId: string) {
  const all = await db
    .select()
    .from(connections)
    .where(and(eq(connections.agentId, agentId), isConnected));
  return all.find((connection) => "reachPhone" in channelOf(connection));
}

export async function readTextReminder(
  { db, secrets, now }: Platform,
  actor: Actor,
  key: BookingKey,
) {
  const { id, agentId, status, startsAt } = (await requireBooking(db, secrets, actor, key)).booking;
  const isPossible = status === "confirmed" && startsAt > now() && (await findTexter(db, agentId));
  if (!isPossible) return { state: "unavailable" as const };
  const isAsked = (await db.$count(reminders, eq(reminders.bookingId, id))) > 0;
  return { state: isAsked ? ("asked" as const) : ("offered" as const) };
}

export async function askForText(tx: Tx, actor: Actor, input: BookingKey & { phone: string }) {
  const { agent, booking } = await requireBooking(tx, tx.secrets, actor, input);
  const connection = await findTexter(tx, agent.id);
  const person =
    connection &&
    channelOf(connection).reachPhone?.(settingsOf(tx.secrets, connection), input.phone);
  if (!person) throw new AppError(409, "no_texts", `${agent.name} doesn't send text messages.`);
  const { address, phone } = person;
  if (await hasOptedOut(tx, tx.secrets, { connectionId: connection.id, address }))
    throw new InvalidField(
      `This number has stopped our texts. Text START to ${connection.label} first.`,
      "phone",
    );
  for (const [of, by, limit] of [
    ["reminders to one number", `${agent.id} ${address}`, DAILY_LIMITS.number],
    ["reminders by text", agent.id, DAILY_LIMITS.agent],
  ] as const)
    await assertWithinRate(tx, tx.now, { of, by, limit, period: "a day" });

  // So that the conversation which the reminder starts is found under the same client.
  if (booking.email) await saveLead(tx, agent, { email: booking.email, phone, isTrusted: false });
  await askForReminder(tx, booking.id, (await saveIdentity(tx, connection.id, person)).id);
}
