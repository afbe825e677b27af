// Which of a visitor's own bookings their words mean: "my colour", "the Friday one".
import type { Days } from "@/server/features/language/when/days";
import { readWhen } from "@/server/features/language/when/read-when";
import { fold } from "@/server/features/language/words";
import { dayAt, weekdayIndex } from "@/shared/time/time";
import type { Turn } from "../turn";
import { matchTitles } from "./match-titles";

export const CANNOT_COME = /\b(?:can'?t|cannot) (?:make(?: it)?|come|do)\b/;
/** Without one of these, a day is the one that they want and not the one that they have. */
const POINTS_AT_ONE = /\b(?:my|our|from|one|cancel)\b|\w's /;
const BEFORE_WHAT_IS_WANTED = /\b(?:to|until|till|about|do)\b|[,.;?]/g;

/** "Move my Monday cut", of "move my Monday cut to Friday". */
function beforeNewTime(turn: Turn, text: string) {
  const opensWithWhen = (words: string) => readWhen(words, turn).restWith("§").startsWith("§");
  const split = [...text.matchAll(BEFORE_WHAT_IS_WANTED)].find(({ index, 0: word }) =>
    opensWithWhen(text.slice(index + word.length)),
  );
  return text.slice(0, split?.index);
}

function isOn({ zone }: Turn, { first, count, isWeekday }: Days, start: Date) {
  const day = dayAt(+start, zone);
  return isWeekday
    ? weekdayIndex(day) === weekdayIndex(first)
    : day >= first && day < first + count;
}

/** "Cancel it" and "Thursday" go on with the booking that was spoken of. "My booking" may be any. */
export const followsOn = (turn: Turn, words: string) =>
  !/\b(?:my|our)\b/i.test(words) &&
  (/\b(?:it|that)\b/i.test(words) || readWhen(words, turn).hasWhen);

/** Empty if the words single out none of them. */
export function matchBookings<Booking extends { title: string; start: Date }>(
  turn: Turn,
  words: string,
  bookings: Booking[],
) {
  // A day that is ruled out would not be read as one.
  const text = beforeNewTime(turn, fold(words).replace(CANNOT_COME, "cancel"));
  const { when, restWith } = readWhen(text, turn);
  const titled = matchTitles(restWith(""), bookings, turn.language).flatMap(
    ({ item, isExact, isWhole }) => (isExact || isWhole ? item : []),
  );
  const days = POINTS_AT_ONE.test(text) && when.days;
  const dated = (titled.length > 0 ? titled : bookings).filter(
    ({ start }) => days && isOn(turn, days, start),
  );
  return dated.length > 0 ? dated : titled;
}
