// Goes on with the booking that is under way, or starts one.
import { readWhen } from "@/server/features/language/when/read-when";
import { askFirstQuestion } from "../qualify";
import { offers } from "../records/read-people";
import type { Reply, Turn } from "../turn";
import { offerClasses } from "./offer-classes";
import { offerTimes } from "./offer-times";
import { withOneEach } from "./one-each";
import { repeatOwnBooking, withHowToRepeat, withOnlyWeekly } from "./repeat";
import { passOnUnpayable } from "./unpayable";
import { whenWanted } from "./when-wanted";
import { idsOf, readWish, type Wish } from "./wish";

/** Where there is only one thing that they could mean, they need not name it. */
export function withOnlyChoice(wish: Wish): Wish {
  const { visit, services, candidates, isUnclear } = wish;
  if (visit.length > 0 || isUnclear) return wish;
  const possible = services.filter(
    (service) => candidates.length === 0 || candidates.some((person) => offers(person, service)),
  );
  const [only] = possible;
  return only && possible.length === 1
    ? { ...wish, visit: [only], able: wish.people.filter((person) => offers(person, only)) }
    : wish;
}

export function isForAClass({ state }: Turn, { visit, named, services, has, isSomeClass }: Wish) {
  if (!services.some(({ seats }) => seats)) return false;
  if (isSomeClass) return true;
  if (named.length === 0 && (has("class") || state.subject === "classes") && !has("appointment"))
    return true;
  return (visit.length > 0 ? visit : services).every(({ seats }) => seats);
}

/** "An appointment" is not the class that was spoken of. */
const withoutOldClass = (wish: Wish): Wish =>
  wish.named.length === 0 && wish.has("appointment")
    ? { ...wish, visit: wish.visit.filter(({ seats }) => !seats) }
    : wish;

function earlierBooking({ state: { booking } }: Turn, { services, candidates, has }: Wish) {
  // Another person may be free on the day that was asked for, and not only on the one offered.
  const isNewPerson =
    has("anyone") || candidates.some(({ staffId }) => staffId !== booking?.staffId);
  const { days } = booking?.when ?? {};
  const isElsewhen = days?.count === 1 && booking?.offered?.day !== days.first;
  if (booking?.offered && isNewPerson && isElsewhen) return { when: booking.when };
  // A class's hour was never the visitor's choice, so only its day is kept.
  const wasClass = services.some(({ id, seats }) => seats && id === booking?.eventTypeId);
  return booking && wasClass ? { when: { days: booking.when.days } } : booking;
}

export async function showTimes(
  turn: Turn,
  words: string,
  isQualified = false,
): Promise<Reply | null> {
  const passedOn = await passOnUnpayable(turn, words);
  if (passedOn) return passedOn;
  const said = await readWish(turn, words);
  if (said.services.length === 0) return null;
  const isNew = turn.state.booking ?? (said.named.length > 0 || readWhen(said.words, turn).hasWhen);
  const ofOwn = said.has("weekly") && !isNew && (await repeatOwnBooking(turn));
  if (ofOwn) return ofOwn;

  const wish = withOnlyChoice(withoutOldClass(said));
  const isClass = isForAClass(turn, wish);
  const when = whenWanted(turn, wish.words, earlierBooking(turn, wish));
  const booking = {
    ...idsOf(wish.visit),
    staffId: wish.candidates.length === 1 ? wish.candidates[0]?.staffId : undefined,
    when,
  };
  const mustQualify = wish.visit.some((each) => each.requiresQualification) && !isQualified;
  const question = mustQualify && (await askFirstQuestion(turn));
  if (question) return { ...question, next: { booking } };

  const reply = isClass
    ? await offerClasses(turn, wish)
    : withOneEach(turn, wish, await offerTimes(turn, wish, booking));
  if (wish.has("otherRhythm")) return withOnlyWeekly(turn, reply);
  return wish.has("weekly") ? withHowToRepeat(turn, wish.visit, reply) : reply;
}
