// What a visitor wants of the diary: their words, read over the booking that is under way.
import { readNames } from "@/server/features/language/names";
import { isSamePhrase } from "@/server/features/language/phrases";
import { readWhen } from "@/server/features/language/when/read-when";
import type { EventTypeRow } from "@/server/features/scheduling/tables";
import { MOST_SERVICES } from "@/shared/contracts/scheduling/bookings";
import { matchDropped, matchServices, matchVisit } from "../records/match-visit";
import { offers, readPeople } from "../records/read-people";
import { readServices } from "../records/read-services";
import type { Turn } from "../turn";
import { clausesOf } from "../understand/clauses";
import { asMeant, readCues } from "../understand/cues";

/** What was being booked or spoken of before this message. */
function earlierVisit({ state }: Turn, services: EventTypeRow[]) {
  const { eventTypeId, thenEventTypeIds = [] } = state.booking ?? {};
  const chosen = [eventTypeId, ...thenEventTypeIds].flatMap(
    (id) => services.find((each) => each.id === id) ?? [],
  );
  if (state.subject === "classes") return chosen;
  const spokenOf = services.filter(({ title }) => title === state.topic).slice(0, 1);
  const isNewSubject = state.subject === "staff" && spokenOf.some((it) => !chosen.includes(it));
  return chosen.length > 0 && !isNewSubject ? chosen : spokenOf;
}

/** One order takes one currency. */
function payableTogether(visit: EventTypeRow[]) {
  const currency = visit.find(({ price }) => price)?.price?.currency;
  return visit.filter(({ price }) => !price || price.currency === currency).slice(0, MOST_SERVICES);
}

export async function readWish(turn: Turn, typed: string) {
  const { state, language, question } = turn;
  const [services, people] = [await readServices(turn), await readPeople(turn)];
  const given = asMeant(typed, services);
  // A title, as the card sends it, may sound like a time or a person: "Saturday club".
  const chosen = services.find(({ title }) => isSamePhrase(title, question));
  const names = readNames(chosen ? "" : given, people);
  const words = names.restWith("");
  const cues = readCues(chosen ? "" : given);
  const rest = readWhen(words, turn).restWith("");

  // "Priya did my colour. Can I have a cut with Tom?": the last sentence to name any says which.
  const sentences = clausesOf(chosen ? "" : given).map((it) => readNames(it, people));
  const lastNamed = () =>
    sentences
      .map((it) => matchVisit(it.restWith(""), services, language))
      .findLast(({ length }) => length > 0);
  const inWhole = chosen ? [chosen] : matchVisit(rest, services, language);
  const mentioned = inWhole.length > 0 || sentences.length < 2 ? inWhole : (lastNamed() ?? []);
  const dropped = matchDropped(rest, earlierVisit(turn, services), language);
  const isKept = (service: EventTypeRow) => !dropped.includes(service);
  const named = mentioned.filter(isKept);
  const fitting = mentioned.length === 0 ? matchServices(rest, services, language) : [];
  const isUnclear = fitting.length > 1 && dropped.length === 0;
  const earlier = isUnclear ? [] : earlierVisit(turn, services).filter(isKept);
  const isAdded = cues.has("also") && [...earlier, ...named].every(({ seats }) => !seats);
  const kept = named.length === 0 || (isAdded && state.booking) ? earlier : [];
  const visit = payableTogether([...new Set([...kept, ...named])]);

  // The whole message says best whose name is the visitor's own.
  const whole = readNames(question, people);
  const { wanted } = sentences.findLast((it) => it.wanted.length > 0) ?? names;
  const asked = wanted.filter((it) => whole.wanted.includes(it) || !whole.namesakes.includes(it));
  const before = people.filter(
    ({ staffId }) => staffId === (state.staffId ?? state.booking?.staffId),
  );
  const unwanted = cues.has("another") ? [...names.unwanted, ...before] : names.unwanted;
  const able = people.filter(
    (person) => visit.length === 0 || visit.some((it) => offers(person, it)),
  );
  const isAnyone = cues.has("anyone") || !!names.stranger;
  const implied =
    unwanted.length > 0 ? able.filter((it) => !unwanted.includes(it)) : isAnyone ? [] : before;
  // Asked "Tom or Tom Baker?", the visitor who says "Tom" has chosen.
  const exact = asked.filter(({ name }) => isSamePhrase(name, question));
  const askedAndAble = (exact.length > 0 ? exact : asked).filter((it) => able.includes(it));

  return {
    ...cues,
    services,
    people,
    /** Without the names. */
    words,
    /** The services in these words. `visit` has the earlier ones too. */
    named,
    visit,
    isUnclear,
    /** Those that unclear words could mean. */
    fitting: isUnclear ? fitting.map(({ item }) => item) : [],
    /** "Yoga", where several classes are called so. */
    isSomeClass: isUnclear && fitting.every(({ item }) => item.seats),
    /** The people in these words. */
    asked,
    /** Whom it could be with. Empty for anyone. */
    candidates: [askedAndAble, asked].find(({ length }) => length > 0) ?? implied,
    /** Those who offer any of the visit. */
    able,
    stranger: matchServices(names.stranger ?? "", services, language)[0]
      ? undefined
      : names.stranger,
  };
}

export const idsOf = ([first, ...rest]: EventTypeRow[]) => ({
  eventTypeId: first?.id,
  thenEventTypeIds: rest.length > 0 ? rest.map(({ id }) => id) : undefined,
});

export type Wish = Awaited<ReturnType<typeof readWish>>;
