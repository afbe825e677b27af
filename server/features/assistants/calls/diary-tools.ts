import { assertNotPaused, requirePublicAgent } from "@/server/features/agents/find-agent";
import { readTerms } from "@/server/features/payments/terms";
import { priceRangeOf } from "@/server/features/publishing/public-facts";
import { findBooking } from "@/server/features/scheduling/bookings/find-booking";
import { route } from "@/server/platform/calls/route";
import { publicProductsContract } from "@/shared/contracts/catalog/products";
import { AppError, InvalidField } from "@/shared/contracts/errors";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import { agentScheduleContract } from "@/shared/contracts/scheduling/diary";
import { type Money, toDecimal } from "@/shared/money/money";
import { bookingPagePath } from "@/shared/paths/scheduling";
import { productPath } from "@/shared/paths/selling";
import { offeredBy } from "@/shared/scheduling/terms";
import {
  clockAt,
  dayAt,
  formatDate,
  fromIsoDate,
  parseDate,
  toIsoDate,
  weekdayIndex,
  WEEKDAYS,
} from "@/shared/time/time";
import {
  checkBookingContract,
  findTimesContract,
  holdContract,
  listServicesContract,
} from "../contracts";
import { badHandle, openHandle, sealHandle } from "../handles";
import { holdForPerson } from "../hold-for-person";
import type { Tool } from "../tool";
import { callAs, linksFor, openVisit, type ToolCall } from "./ordinary-calls";

/** Once this many are listed, no further day is. */
const ENOUGH_TIMES = 60;

const presentPrice = (price: Money | null) =>
  price?.minor ? { amount: toDecimal(price), currency: price.currency } : null;

function presentTime(
  time: { start: string | Date; end: string | Date; staffName: string | null; price: Money | null },
  zone: string,
) {
  const start = new Date(time.start);
  const day = dayAt(+start, zone);
  return {
    start: start.toISOString(),
    end: new Date(time.end).toISOString(),
    local: `${WEEKDAYS[weekdayIndex(day)]} ${toIsoDate(day)} ${clockAt(+start, zone)}`,
    staff: time.staffName,
    price: presentPrice(time.price),
  };
}

async function readMenu(call: ToolCall) {
  const { agentId } = call.input;
  const agent = await requirePublicAgent(call.db, agentId);
  assertNotPaused(agent);
  return { agent, ...(await callAs(call, null, agentScheduleContract, { agentId })) };
}

/** By id or by name. A refusal lists the choices, so that the next try can be right. */
function pick(field: string, choices: { id: string; name: string }[], wanted?: string) {
  const [match, another] = choices.filter(
    ({ id, name }) => !wanted || id === wanted || name.toLowerCase() === wanted.toLowerCase(),
  );
  if (match && !another) return match;
  const listed = choices.map(({ id, name }) => `${name} (${id})`).join(", ");
  throw new InvalidField(
    listed ? `Give ${field} as one of: ${listed}.` : `Leave ${field} out.`,
    field,
  );
}

async function readWish(
  call: ToolCall & { input: { service?: string; staff?: string; timezone?: string } },
) {
  const { agentId, service, staff, timezone } = call.input;
  const menu = await readMenu(call);
  if (menu.eventTypes.length === 0)
    throw new AppError(
      409,
      "booking_off",
      "Bookings aren't being taken. Use ask to reach the team.",
    );
  const services = menu.eventTypes.map(({ eventTypeId, title }) => ({
    id: eventTypeId,
    name: title,
  }));
  const people = menu.staff.map(({ staffId, name }) => ({ id: staffId, name }));
  const { id: eventTypeId, name: title } = pick("service", services, service);
  return {
    agentId,
    eventTypeId,
    title,
    staffId: staff && pick("staff", people, staff).id,
    userTimezone: timezone ?? menu.timezone,
  };
}

export const listServicesTool: Tool = {
  name: listServicesContract.path,
  effect: "reads",
  givenField: "agentId",
  route: route(listServicesContract, async (call) => {
    const { agent, eventTypes, staff, timezone } = await readMenu(call);
    const products = await callAs(call, null, publicProductsContract, { agentId: agent.id });
    const linkTo = await linksFor(call);
    return {
      timezone,
      isTaxAdded: (await readTerms(call.db, agent.teamId)).seller.isTaxAdded,
      services: eventTypes.map((service) => {
        const { price, mayCostMore } = priceRangeOf(service, agent.id);
        return {
          ...service,
          id: service.eventTypeId,
          name: service.title,
          minutes: service.meetingDuration,
          isClass: !!service.seats,
          price: presentPrice(price),
          mayCostMore,
          staff: staff
            .filter(({ staffId }) => offeredBy(service, agent.id).includes(staffId))
            .map(({ staffId, name }) => ({ id: staffId, name })),
          questions: service.questions.map(({ label, isRequired }) => ({
            question: label,
            isRequired,
          })),
          asksQuestionsFirst: service.requiresQualification,
          url: linkTo(bookingPagePath(agent.id, service.eventTypeId)),
        };
      }),
      products: products.map(({ productId, title, description, price, interval, quantity }) => ({
        name: title,
        description,
        price: presentPrice(price),
        paidEach: interval,
        isSoldOut: quantity === 0,
        url: linkTo(productPath(productId)),
      })),
    };
  }),
};

export const findTimesTool: Tool = {
  name: findTimesContract.path,
  effect: "reads",
  givenField: "agentId",
  route: route(findTimesContract, async (call) => {
    const { date, days } = call.input;
    const { title, ...wish } = await readWish(call);
    const schedule = await callAs(call, null, scheduleContract, {
      ...wish,
      date: date && formatDate(fromIsoDate(date)),
      days,
    });
    const slots = [];
    let nextDate = schedule.nextFreeDate;
    for (const day of schedule.days.filter(({ available }) => available)) {
      if (slots.length < ENOUGH_TIMES) slots.push(...day.slots);
      else nextDate ??= day.date;
    }
    return {
      service: title,
      timezone: wish.userTimezone,
      times: slots.map((slot) => ({ ...slot, ...presentTime(slot, wish.userTimezone) })),
      nextDate: nextDate && toIsoDate(parseDate(nextDate)),
    };
  }),
};

/** A visitor's refusal, with what an assistant can do about it. */
function withWayOut(error: unknown, title: string, bookingPage: string): never {
  if (!(error instanceof AppError)) throw error;
  const inPerson = `The person can also book at ${bookingPage}`;
  const waysOut: Record<string, string> = {
    slot_taken: "Use find_times for what is free now.",
    questions_first: `Send "I'd like to book ${title}" with ask, pass on the person's answers, then call book with that conversation.`,
    rate_limited: inPerson,
    too_soon: inPerson,
  };
  const wayOut = waysOut[error.code];
  throw wayOut ? new AppError(error.status, error.code, `${error.message} ${wayOut}`) : error;
}

export const bookTool: Tool = {
  name: holdContract.path,
  effect: "adds",
  reachesPeople: true,
  givenField: "agentId",
  route: route(holdContract, async (call) => {
    const { start, email, conversation } = call.input;
    const { title, ...wish } = await readWish(call);
    const zone = wish.userTimezone;
    const { visitor, conversationId, handle } = await openVisit(call, conversation);
    const request = {
      ...call.input,
      ...wish,
      conversationId,
      userId: email,
      date: formatDate(dayAt(Date.parse(start), zone)),
      startTime: clockAt(Date.parse(start), zone),
    };
    const bookingPage = (await linksFor(call))(bookingPagePath(wish.agentId, wish.eventTypeId));
    const held = await holdForPerson(call, visitor, request, call.ip).catch((error: unknown) =>
      withWayOut(error, title, bookingPage),
    );
    return {
      ...presentTime({ ...held, start: held.startsAt, end: held.endsAt }, zone),
      status: "awaiting_confirmation" as const,
      service: title,
      timezone: zone,
      confirmBy: held.confirmBy,
      nextStep: `Not booked yet. Tell the person to open the link mailed to ${email} by ${clockAt(+held.confirmBy, zone)} (${zone}), and confirm there.${held.price ? " That page also shows how to pay." : ""}`,
      booking: sealHandle(call, "booking", held.id),
      conversation: handle,
    };
  }),
};

const ONCE_CONFIRMED = {
  held: "awaiting_payment",
  confirmed: "confirmed",
  no_show: "confirmed",
  cancelled: "cancelled",
} as const;

export const checkBookingTool: Tool = {
  name: checkBookingContract.path,
  effect: "reads",
  givenField: "agentId",
  route: route(checkBookingContract, async (call) => {
    const found = await findBooking(call.db, openHandle(call, "booking", call.input.booking));
    if (found?.agent.id !== call.input.agentId) throw badHandle("booking");
    const { status, confirmedAsId } = found.booking;
    const made = confirmedAsId && (await findBooking(call.db, confirmedAsId));
    if (made) return { status: ONCE_CONFIRMED[made.booking.status] };
    return { status: status === "held" ? ("awaiting_confirmation" as const) : ("lapsed" as const) };
  }),
};
