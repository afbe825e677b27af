// The free times for an appointment, or the question that must be answered first.
import type { Booking } from "@/server/features/conversations/tables";
import type { When } from "@/server/features/language/when/read-when";
import type { PublicStaff } from "@/shared/contracts/scheduling/staff";
import { escapeMarkdown } from "@/shared/text/markdown";
import { type Day, toIsoDate } from "@/shared/time/time";
import { offerFollowUp } from "../follow-up";
import { canWaitFor, findTimes, type Times } from "../records/find-times";
import { offers, readRota } from "../records/read-people";
import { bookableSentence } from "../say/offers";
import { notOfferedSentence, sayNames, titleWith, whoOffersSentence } from "../say/people";
import { sayClock, sayDay, sayList, zoneSentence } from "../say/time";
import type { Reply, Turn } from "../turn";
import type { Wish } from "./wish";

const oneDayOf = ({ days }: When) => (days?.count === 1 ? days.first : undefined);

function askWhichService(turn: Turn, asked?: Day, person?: PublicStaff) {
  const { t } = turn;
  const values = {
    day: asked ? sayDay(turn, asked) : "",
    name: escapeMarkdown(person?.name ?? ""),
  };
  if (!person)
    return asked
      ? t("What would you like to book on {day}?", values)
      : t("What would you like to book?");
  return asked
    ? t("What would you like to book with {name} on {day}?", values)
    : t("What would you like to book with {name}?", values);
}

function sayTimes(turn: Turn, service: string, when: When, times?: Times) {
  const { t } = turn;
  if (!times) return [t("There are no free times for {service} at the moment.", { service })];
  const clocks = times.clocks.map((clock) => sayClock(turn, clock));
  const values = {
    service,
    day: sayDay(turn, times.day),
    times: sayList(turn, clocks, "disjunction"),
  };
  const isOne = times.isAsAsked && !!when.time && !when.from && !when.until;
  return [
    isOne
      ? t("{day} at {times} is free for {service}. You can confirm it below.", values)
      : t("For {service} on {day}, I can offer {times}. Pick a time below.", values),
    zoneSentence(turn),
  ];
}

/** Whom it will be with, and what must be said if that is not whom they asked for. */
function settlePerson(turn: Turn, { candidates, able, visit, stranger }: Wish) {
  const [first] = candidates;
  const whoCan = visit.length > 0 && whoOffersSentence(turn, visit, able);
  if (stranger && !first)
    return {
      notes: [
        turn.t("I can't find anyone called {name} here.", {
          name: stranger.replace(/^./u, (letter) => letter.toUpperCase()),
        }),
        whoCan,
      ],
    };
  if (!first) return { notes: [] };
  if (!able.includes(first)) return { notes: [notOfferedSentence(turn, visit, first), whoCan] };
  const others = visit.filter((service) => !offers(first, service));
  const notes = others.flatMap((service) => [
    notOfferedSentence(turn, [service], first),
    whoOffersSentence(
      turn,
      [service],
      able.filter((it) => offers(it, service)),
    ),
  ]);
  return { person: first, notes, isShared: others.length > 0 };
}

async function sayIfAway(turn: Turn, { services }: Wish, person: PublicStaff, day: Day) {
  const [rota] = await readRota(turn, services, day, 1);
  // Where they have no time left today, they may well be at work.
  const isAway = day > turn.today && !rota?.working.includes(person);
  const values = { name: escapeMarkdown(person.name), day: sayDay(turn, day) };
  return isAway ? turn.t("{name} isn't working on {day}.", values) : undefined;
}

function passOn(turn: Turn, booking: Booking): Reply {
  const opening = turn.t("I can't check the calendar just now, so I've asked the team.");
  const reply = offerFollowUp(turn, opening);
  return { ...reply, outcome: "asked_for_person", next: { ...reply.next, booking } };
}

export async function offerTimes(turn: Turn, wish: Wish, wanted: Booking): Promise<Reply> {
  const { t } = turn;
  const choice = wish.candidates.filter((it) => wish.able.includes(it));
  if (choice.length > 1) {
    const question = t("Who would you like: {names}?", {
      names: sayNames(turn, choice, "disjunction"),
    });
    const content =
      wish.visit.length > 1
        ? `${t("You can choose one person for a visit, or book each service by itself.")} ${question}`
        : question;
    return { content, outcome: "handled", next: { booking: wanted } };
  }
  const { person, notes, isShared } = settlePerson(turn, wish);
  const { eventTypeId, thenEventTypeIds, when } = wanted;
  const visit = { eventTypeId, thenEventTypeIds, staffId: person?.staffId };
  const times = eventTypeId ? await findTimes(turn, visit, when) : undefined;
  if (times === "unknown") return passOn(turn, { ...visit, when });

  const day = oneDayOf(when);
  const missed = times?.day === day ? undefined : day;
  const isFull = !!eventTypeId && !!missed && (await canWaitFor(turn, visit, missed));
  const away =
    person && missed && !isFull ? await sayIfAway(turn, wish, person, missed) : undefined;
  const service = escapeMarkdown(titleWith(turn, wish.visit, isShared ? null : person?.name));
  const full = isFull ? { service, day: sayDay(turn, missed) } : undefined;
  const sentences = [
    ...notes,
    full
      ? t("{service} is fully booked on {day}.", full)
      : (away ?? (times?.isAsAsked === false && t("That isn't free, I'm afraid."))),
    ...(eventTypeId
      ? sayTimes(turn, service, when, times)
      : [
          askWhichService(turn, away ? undefined : day, person),
          bookableSentence(turn, wish.fitting),
        ]),
    full && t("You can also join the waiting list for {day}.", full),
  ];

  const offered = times && { day: times.day, clocks: times.clocks };
  const cards: Reply["cards"] = [
    {
      kind: "times",
      ...visit,
      date: when.days && toIsoDate(when.days.first),
      time: when.time,
      offered: offered && { date: toIsoDate(offered.day), times: offered.clocks },
    },
  ];
  if (isFull)
    cards.push({ kind: "waitlist", eventTypeId, staffId: visit.staffId, date: toIsoDate(missed) });
  return {
    content: sentences.filter(Boolean).join(" "),
    outcome: "handled",
    cards,
    next: {
      booking: { ...visit, when, offered, full: isFull ? { day: missed } : undefined },
      asked: isFull ? "waitlist" : undefined,
    },
  };
}
