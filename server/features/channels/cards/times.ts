// Free times and classes, as choices that book.
import { nearest } from "@/server/features/answering/records/find-times";
import { titleWith } from "@/server/features/answering/say/people";
import { sayInstant } from "@/server/features/answering/say/time";
import { listBookableEventTypes } from "@/server/features/scheduling/diary/event-types";
import type { EventTypeRow } from "@/server/features/scheduling/tables";
import type { Card } from "@/shared/contracts/conversations/cards";
import { quoteContract } from "@/shared/contracts/orders/checkout";
import { type Schedule, scheduleContract, type Slot } from "@/shared/contracts/scheduling/slots";
import { timetableContract } from "@/shared/contracts/scheduling/classes";
import { describeRule } from "@/shared/money/cancelling";
import { formatMoney } from "@/shared/money/money";
import { escapeMarkdown } from "@/shared/text/markdown";
import { clockAt, dayAt, formatDate, fromIsoDate, HOUR_MS, toIsoDate } from "@/shared/time/time";
import { type Choice, ON_THE_PAGE, type Place, type Rendered } from "./choice";
import { type Desk, labelOfStart } from "./desk";

type TimesCard = Extract<Card, { kind: "times" }>;

const MOST_CHOICES = 10;
const DAYS_READ = 14;

/** A few of the first free day's slots from `date` on, nearest to `time`. */
export async function pickSlots(
  { today }: Desk,
  { date, time }: { date?: string; time?: string },
  read: (period: { date: string; days: number }) => Promise<Schedule>,
) {
  const first = await read({
    date: formatDate(Math.max(today, date ? fromIsoDate(date) : 0)),
    days: DAYS_READ,
  });
  const { days } = first.nextFreeDate ? await read({ date: first.nextFreeDate, days: 1 }) : first;
  const slots = days.find(({ available }) => available)?.slots ?? [];
  const clocks = nearest(
    slots.map(({ startTime }) => startTime),
    { time },
  );
  return slots.filter(({ startTime }) => clocks.includes(startTime));
}

export function describePlace(desk: Desk, title: string, start: string) {
  return desk.t("{title}: {day} at {time}.", { title, ...sayInstant(desk, Date.parse(start)) });
}

/** A choice that leads to this one time's own card, with its price and terms. */
function showPlace(desk: Desk, { start, total: _total, ...visit }: Place, title: string) {
  const date = toIsoDate(dayAt(Date.parse(start), desk.zone));
  const time = clockAt(Date.parse(start), desk.zone);
  const card: Card = { kind: "times", ...visit, date, time, offered: { date, times: [time] } };
  return {
    kind: "show",
    content: escapeMarkdown(describePlace(desk, title, start)),
    card,
  } as const;
}

const visitOf = (
  { eventTypeId, thenEventTypeIds = [] }: Partial<Place>,
  services: EventTypeRow[],
) =>
  [eventTypeId, ...thenEventTypeIds].flatMap((id) => services.find((each) => each.id === id) ?? []);

export async function offerAgain(desk: Desk, place: Place) {
  const visit = visitOf(place, await listBookableEventTypes(desk.platform.db, desk.agent));
  const { content, card } = showPlace(desk, place, titleWith(desk, visit));
  return { content: `${content} ${desk.t("Is that still the time you want?")}`, cards: [card] };
}

/** It asks what only the booking form can. */
const needsForm = ({ questions }: EventTypeRow) => questions.some(({ isRequired }) => isRequired);

/** Nobody is charged for a tap: they are told the terms first, and pay only on a page. */
async function renderTerms(desk: Desk, place: Place): Promise<Rendered> {
  const { t, agent, platform } = desk;
  const quote = await desk.call(quoteContract, { ...place, agentId: agent.id });
  const { total, currency, refundHours, methods } = quote;
  const deadline = refundHours === null ? 0 : Date.parse(place.start) - refundHours * HOUR_MS;
  const by = deadline > +platform.now() && sayInstant(desk, deadline);
  const canPayLater = methods.includes("payLater");
  const terms = { ...quote, method: canPayLater ? ("payLater" as const) : undefined };
  const lines = [
    t("The price is {amount}.", { amount: formatMoney({ minor: total, currency }) }),
    describeRule(t, terms, by ? `${by.day}, ${by.time}` : null),
  ];
  const book: Choice = {
    label: t("Book, pay later"),
    action: { kind: "book", place: { ...place, total } },
  };
  return {
    lines: [lines.join(" ")],
    choices: canPayLater ? [book] : [],
    needsPage: !canPayLater || methods.length > 1 || quote.takesCredits,
  };
}

async function listSlots(desk: Desk, card: TimesCard): Promise<Slot[]> {
  const { eventTypeId, thenEventTypeIds, staffId, offered } = card;
  const asked = {
    agentId: desk.agent.id,
    eventTypeId,
    thenEventTypeIds,
    staffId,
    userTimezone: desk.zone,
  };
  const read = (period: { date: string; days: number }) =>
    desk.call(scheduleContract, { ...asked, ...period });
  if (!offered) return pickSlots(desk, card, read);
  const { days } = await read({ date: formatDate(fromIsoDate(offered.date)), days: 1 });
  return (days[0]?.slots ?? []).filter(({ startTime }) => offered.times.includes(startTime));
}

export async function renderTimes(desk: Desk, card: TimesCard): Promise<Rendered> {
  const { eventTypeId, thenEventTypeIds, staffId } = card;
  const services = await listBookableEventTypes(desk.platform.db, desk.agent);
  if (!eventTypeId) {
    const shown = services.slice(0, MOST_CHOICES);
    const choices = shown.map(({ title }): Choice => ({ label: title, action: { kind: "say" } }));
    return { choices, needsPage: services.length > shown.length };
  }
  const visit = visitOf(card, services);
  const slots = visit.some(needsForm) ? [] : await listSlots(desk, card);
  const placeOf = ({ start }: Slot) => ({ eventTypeId, thenEventTypeIds, staffId, start });
  const [first, second] = slots;
  if (!first) return ON_THE_PAGE;
  if (first.price && !second) return renderTerms(desk, placeOf(first));

  return {
    choices: slots.map((slot) => ({
      label: labelOfStart(desk, slot.start),
      action: slot.price
        ? showPlace(desk, placeOf(slot), titleWith(desk, visit, staffId && slot.staffName))
        : { kind: "book", place: placeOf(slot) },
    })),
  };
}

export async function renderTimetable(
  desk: Desk,
  { eventTypeId, date, days = DAYS_READ }: Extract<Card, { kind: "timetable" }>,
): Promise<Rendered> {
  const dates = await desk.call(timetableContract, {
    agentId: desk.agent.id,
    eventTypeId,
    userTimezone: desk.zone,
    date: date && formatDate(fromIsoDate(date)),
    days,
  });
  const shown = dates.filter(({ seatsLeft }) => seatsLeft > 0).slice(0, MOST_CHOICES);
  const isOfOneClass = new Set(shown.map(({ title }) => title)).size === 1;
  const choices = shown.map(({ title, start, ...each }) => ({
    label: `${isOfOneClass ? "" : `${title}, `}${labelOfStart(desk, start)}`,
    action: showPlace(desk, { eventTypeId: each.eventTypeId, start }, title),
  }));
  return { choices, needsPage: shown.length === 0 || shown.length < dates.length };
}
