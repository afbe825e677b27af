import { and, eq, ne } from "drizzle-orm";
import { callersCampaign } from "@/server/features/agents/campaign";
import { requireAgent } from "@/server/features/agents/find-agent";
import { collectAnswers } from "@/server/features/leads/form-answers";
import { findProvedPerson } from "@/server/features/leads/prove-address";
import { saveLead } from "@/server/features/leads/save-lead";
import { noteConsent } from "@/server/features/leads/update-lead";
import type { Actor } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";
import type { Platform, Tx } from "@/server/platform/platform";
import { assertWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { AppError, invalidInput } from "@/shared/contracts/errors";
import type { BookingRequest, Wanted } from "@/shared/contracts/scheduling/bookings";
import { checkPhone } from "@/shared/text/phone";
import { lockDiary } from "../diary/diary";
import { schedulingSettings } from "../settings";
import { choosePlace, rereadOutside, slotTaken, startsAtChosen } from "../slots/list-places";
import { findOffer, type Offer, priceOf } from "../slots/offer";
import { bookings } from "../tables";
import { holdPlace } from "./hold";
import { markHold, takeUpHold } from "./unconfirmed-hold";
import { takeUpOffer } from "./waitlist-offer";

export async function requireOffer(db: Db, actor: Actor, wanted: Wanted) {
  const offer = await findOffer(db, await requireAgent(db, actor, wanted.agentId), wanted);
  if (!offer) throw new AppError(409, "booking_off", "Bookings aren't being taken at the moment.");
  return offer;
}

/** The part of booking that calls outside calendars, and so comes before the transaction. */
export async function prepareBooking(platform: Platform, actor: Actor, request: BookingRequest) {
  const offer = await requireOffer(platform.db, actor, request);
  const { phone, error } = checkPhone(request.phone ?? "");
  if (error) throw invalidInput(error);
  const outside = await rereadOutside(platform, offer, request);
  const eventTypeId = offer.eventType.id;
  // Whoever has a place kept for them answered before it was, perhaps in another browser.
  const requiresQualification =
    offer.eventType.requiresQualification && !request.waitlist && !request.hold;
  return {
    ...request,
    phone,
    outside,
    eventTypeId,
    requiresQualification,
    isFree: !priceOf(offer),
  };
}
export type PreparedBooking = Awaited<ReturnType<typeof prepareBooking>>;

/** Whoever is asking, as a booking or a waiting list keeps them. They become a lead. */
export async function meetClient(
  tx: Tx,
  actor: Actor,
  { agent, eventType }: Offer,
  {
    userId: email,
    name,
    phone,
    userTimezone,
    marketingConsent,
  }: Pick<BookingRequest, "userId" | "name" | "phone" | "userTimezone" | "marketingConsent">,
  occasion = "Booking",
) {
  const isProved = (await findProvedPerson(tx, actor))?.email === email;
  const leadId = await saveLead(tx, agent, {
    name,
    email: email || undefined,
    phone,
    triggerMessage: `${occasion}: ${eventType.title}`,
    utm: await callersCampaign(tx, actor),
    isTrusted: isProved || actor.kind === "member",
  });
  if (marketingConsent) await noteConsent(tx, leadId, { email });
  const visitorId = actor.kind === "visitor" ? actor.visitorId : null;
  return { leadId, visitorId, name, email, phone, isProved, userTimezone };
}

/** What the caller has booked for that person. A visitor's are those of their own browser. */
export const listTheirs = (
  db: Db,
  actor: Actor,
  {
    agentId,
    eventTypeId,
    userId,
    name,
  }: Pick<BookingRequest, "agentId" | "eventTypeId" | "userId" | "name">,
) =>
  db
    .select()
    .from(bookings)
    .where(
      and(
        eq(bookings.agentId, agentId),
        eq(bookings.email, userId),
        eq(bookings.name, name),
        ne(bookings.status, "cancelled"),
        actor.kind === "visitor" ? eq(bookings.visitorId, actor.visitorId) : undefined,
        eventTypeId ? eq(bookings.eventTypeId, eventTypeId) : undefined,
      ),
    );

/** What the caller has already at that time for the same person. Another seat or stylist would make a retry a second booking. */
export async function listSame(db: Db, actor: Actor, request: BookingRequest) {
  const { staffId } = request;
  const theirs = await listTheirs(db, actor, request);
  return theirs.filter(
    (booking) =>
      startsAtChosen(booking.startsAt, request) &&
      (!staffId || !!request.thenEventTypeIds?.length || staffId === booking.staffId),
  );
}

/** Takes the chosen slot, as a hold. */
export async function holdSlot(tx: Tx, actor: Actor, request: PreparedBooking) {
  await lockDiary(tx, request.agentId);
  const offered = request.waitlist && (await takeUpOffer(tx, actor, request.waitlist, request));
  const hold = request.hold && (await takeUpHold(tx, actor, request.hold, request));

  const wanted = { ...request, staffId: offered?.staffId ?? request.staffId };
  const isAheadOfLine = !!offered || hold?.status === "held";
  const offer = { ...(await requireOffer(tx, actor, wanted)), isAheadOfLine };
  const answers = collectAnswers(offer.eventType.questions, request.answers);
  const place = await choosePlace(tx, offer, request, request.outside);
  if ((await listSame(tx, actor, request)).some(({ startsAt }) => +startsAt === place.start))
    throw slotTaken(`${request.name} is already booked at that time.`);

  const { notes, location, requestId } = request;
  const client = await meetClient(tx, actor, offer, request);
  const isStaffChosen = (offered ?? hold)?.isStaffChosen ?? !!request.staffId;
  const booking = await holdPlace(tx, offer, place, {
    ...client,
    answers,
    notes,
    location,
    requestId,
    isStaffChosen,
    // So that the link which they confirmed by goes on to open the booking.
    ...(hold && { sealedManageToken: hold.sealedManageToken }),
  });
  if (hold) await markHold(tx, hold.id, { confirmedAsId: booking.id });
  return booking;
}

/** Counts a visitor's booking or move against their network's daily limit. */
export async function countBooking(tx: Tx, actor: Actor, ip: string) {
  if (actor.kind !== "visitor") return;
  const limit = tx.config.of(schedulingSettings).LIMIT_DAILY_BOOKINGS_PER_IP;
  await assertWithinRate(tx, tx.now, {
    of: "bookings or orders from one network",
    by: `${actor.agentId} ${ip}`,
    limit,
    period: "a day",
  });
}
