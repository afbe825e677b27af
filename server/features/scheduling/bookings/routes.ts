import { requireAgent, requirePublicAgent } from "@/server/features/agents/find-agent";
import {
  findProvedPerson,
  requireAddress,
  requireVisitor,
} from "@/server/features/leads/prove-address";
import { route, writing } from "@/server/platform/calls/route";
import { transactGivingWay } from "@/server/platform/database/give-way";
import type { Platform } from "@/server/platform/platform";
import * as contracts from "@/shared/contracts/scheduling/bookings";
import {
  availableSlotsContract,
  rescheduleTimesContract,
  scheduleContract,
} from "@/shared/contracts/scheduling/slots";
import type { Wanted } from "@/shared/contracts/scheduling/bookings";
import {
  repeatBookingContract,
  repeatDatesContract,
  seriesContract,
} from "@/shared/contracts/scheduling/series";
import { bookFreeSlot } from "../calls/book-free-slot";
import { moveBooking } from "../calls/move-booking";
import { cancelDates, repeatBooking } from "../calls/series";
import { findOffer, offerToMove } from "../slots/offer";
import { readDays, readSchedule } from "../slots/schedule";
import { markArrived, markNoShow, requestReschedule } from "./change-booking";
import { listSeries, requireBooking } from "./find-booking";
import { listBookings, listBookingsAhead } from "./list-bookings";
import { presentBooking } from "./present";
import { planRepeats, prepareRepeat } from "./repeat-booking";

const findPublicOffer = async ({ db, input }: Platform & { input: Wanted }) =>
  findOffer(db, await requirePublicAgent(db, input.agentId), input);

export const scheduleRoute = route(scheduleContract, async (call) =>
  readSchedule(call, await findPublicOffer(call), call.input),
);

export const bookingRoutes = [
  route(availableSlotsContract, async (call) => {
    const offer = await findPublicOffer(call);
    return (await readDays(call, offer, { ...call.input, days: 1 })).days.flatMap(
      ({ slots }) => slots,
    );
  }),

  scheduleRoute,

  route(rescheduleTimesContract, async (call) => {
    const { agent, booking } = await requireBooking(call.db, call.secrets, call.actor, call.input);
    return readSchedule(call, await offerToMove(call.db, agent, booking), call.input);
  }),

  route(contracts.bookContract, async (call) => {
    const booking = await bookFreeSlot(call, call.actor, call.input, call.ip);
    return {
      ...presentBooking(booking, call.now()),
      manageToken: call.secrets.unseal(booking.sealedManageToken),
    };
  }),

  route(contracts.cancelBookingContract, (call) =>
    transactGivingWay(call, async (tx) =>
      presentBooking(await cancelDates(tx, call.actor, call.input), tx.now),
    ),
  ),

  route(contracts.listBookingsContract, async (call) => {
    await requireAgent(call.db, call.actor, call.input.agentId);
    return listBookings(call, call.input);
  }),

  route(contracts.ownBookingsContract, async (call) => {
    const { db, actor, input } = call;
    await requireAgent(db, actor, input.agentId);
    const email = await requireAddress(db, actor, input.userId);
    return listBookings(call, { ...input, email });
  }),

  route(contracts.bookingsAheadContract, async (call) => {
    const visitor = requireVisitor(call.actor);
    const provedEmail = (await findProvedPerson(call.db, visitor))?.email;
    const bookings = await listBookingsAhead(call, visitor.agentId, { ...visitor, provedEmail });
    return { bookings, isProved: !!provedEmail };
  }),

  route(contracts.bookingDetailsContract, async ({ db, secrets, now, actor, input }) =>
    presentBooking((await requireBooking(db, secrets, actor, input)).booking, now()),
  ),

  route(contracts.rescheduleContract, async (call) =>
    presentBooking(await moveBooking(call, call.actor, call.input, call.ip), call.now()),
  ),

  route(contracts.requestRescheduleContract, writing(requestReschedule)),

  route(contracts.markNoShowContract, writing(markNoShow)),
  route(contracts.markArrivedContract, writing(markArrived)),

  route(seriesContract, async ({ db, secrets, now, actor, input }) => {
    const { booking } = await requireBooking(db, secrets, actor, input);
    return (await listSeries(db, booking)).map((each) => presentBooking(each, now()));
  }),

  route(repeatDatesContract, async (call) => {
    const { found, outside } = await prepareRepeat(call, call.actor, call.input, false);
    return (await planRepeats(call.db, call.now(), call.actor, found, call.input.weeks, outside))
      .dates;
  }),

  route(repeatBookingContract, async (call) =>
    (await repeatBooking(call, call.actor, call.input, call.ip)).map((each) =>
      presentBooking(each, call.now()),
    ),
  ),
];
