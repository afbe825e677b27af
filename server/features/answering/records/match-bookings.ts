// Which of a visitor's own bookings their words mean: "my colour", "the Friday one".
import { includesDay } from "@/server/features/language/when/days";
import { readWhen, type When } from "@/server/features/language/when/read-when";
import { fold } from "@/server/features/language/words";
import { clockAt, dayAt } from "@/shared/time/time";
import type { Turn } from "../turn";
import { bareHourIn } from "../understand/bare-time";
import { wordsBeyond } from "../understand/intents";
import { matchTitles } from "./match-titles";

export const CANNOT_COME = /\b(?:(?:can'?t|cannot) (?:make(?: it)?|come|do)|no puedo ir)\b/;
/** Without one of these, a day is the one that they want and not the one that they have. */
const POINTS_AT_ONE = /\b(?:my|our|from|one|cancel|del|du|vom)\b|\w's /;
const BEFORE_WHAT_IS_WANTED = /\b(?:to|until|till|about|do|al|para|au|auf)\b|[,.;?]/g;
/** What is named beside one of these may be the very booking that is to stay. */
const SPARES_ONE = /\b(?:keep|not|don'?t|except|apart from|other|otr[ao]|menos|excepto)\b/;
const OWNS_ONE = /\b(?:my|our|mis?|mon|ma|mein\w*|minha|meu)\b|मेर|موعدي|حجزي/;

/** "Move my Monday cut", of "move my Monday cut to Friday", and the day and time that it has now. */
function readNaming(turn: Turn, words: string, isCancelling: boolean) {
  // A day that is ruled out would not be read as one.
  const text = fold(words).replace(CANNOT_COME, "cancel");
  const opensWithWhen = (rest: string) =>
    /^(?:el |le )?§/.test(readWhen(bareHourIn(rest) ?? rest, turn).restWith("§"));
  const split = [...text.matchAll(BEFORE_WHAT_IS_WANTED)].find(({ index, 0: word }) =>
    opensWithWhen(text.slice(index + word.length)),
  );
  const naming = text.slice(0, split?.index);
  const { when, restWith } = readWhen(naming, turn);
  const isFromTo = !!split && /\b(?:move|change|switch|reschedule) §$/.test(restWith("§"));
  const held: When = isCancelling || isFromTo || POINTS_AT_ONE.test(naming) ? when : {};
  return { rest: restWith(""), held, isSparing: SPARES_ONE.test(text) };
}

/** "Cancel it" and "Thursday" go on with the booking that was spoken of, since they name no other. */
export function followsOn(turn: Turn, words: string, isCancelling: boolean) {
  const { rest, held, isSparing } = readNaming(turn, words, isCancelling);
  const namesOne =
    !!(held.days ?? held.time) ||
    OWNS_ONE.test(rest) ||
    wordsBeyond(["own_bookings", "book", "nod", "thanks"], rest, turn.language).length > 0;
  const refers = /\b(?:it|that)\b/i.test(words) || readWhen(words, turn).hasWhen;
  return refers && !namesOne && !isSparing;
}

/** Empty if the words single out none of them. */
export function matchBookings<Booking extends { title: string; start: Date }>(
  turn: Turn,
  words: string,
  bookings: Booking[],
  isCancelling: boolean,
) {
  const { rest, held, isSparing } = readNaming(turn, words, isCancelling);
  if (isSparing) return [];
  const { days, time } = held;
  const titled = matchTitles(rest, bookings, turn.language).flatMap(({ item, isExact, isWhole }) =>
    isExact || isWhole ? item : [],
  );
  if (!days && !time) return titled;
  const dated = (titled.length > 0 ? titled : bookings).filter(
    ({ start }) =>
      (!days || includesDay(days, dayAt(+start, turn.zone))) &&
      (!time || time === clockAt(+start, turn.zone)),
  );
  // In "move my cut for Friday", a day that fits none is where it is to go.
  return dated.length > 0 || isCancelling ? dated : titled;
}
