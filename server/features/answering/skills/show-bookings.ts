import { z } from "zod";
import type { Days } from "@/server/features/language/when/days";
import { gloss } from "@/server/features/language/when/glossary";
import { readWhen } from "@/server/features/language/when/read-when";
import { fold } from "@/server/features/language/words";
import { findBooking } from "@/server/features/scheduling/bookings/find-booking";
import { listBookingsAhead } from "@/server/features/scheduling/bookings/list-bookings";
import { findDiary } from "@/server/features/scheduling/diary/diary";
import { escapeMarkdown } from "@/shared/text/markdown";
import { dayAt, toIsoDate } from "@/shared/time/time";
import { showTimes } from "../diary/book";
import { CANNOT_COME, followsOn, matchBookings } from "../records/match-bookings";
import { titleWith } from "../say/people";
import { sayInstant } from "../say/time";
import { defineSkill } from "../skill";
import type { Turn } from "../turn";
import { readCues } from "../understand/cues";

const CANCELS = /cancel|call off|anular|annul|absag|stornier|desmarc|रद्द|कैंसिल|الغاء|الغي/;
const DENIES_CANCELLING =
  /\b(?:not|don'?t|rather than|instead of)(?: want to| need to)? cancel\w*/g;
const MOVES =
  /\b(?:move|resched|chang|push|postpon|rearrang|switch|swap|bring|shift|cambi|mover|aplaz|deplac|decal|report|verschieb|verleg|ander|remarc|mudar)|बदल|تغيير|تاجيل/;
const SAYS_WHICH_WEEK = /\b(?:this|next|coming|week|est[ea]|ce|diese[nr]?)\b/;
/** "Move it to 11" */
const TO_AN_HOUR = /\bto (1[0-2]|[1-9])(?=(?: please| pls| instead)?[\s.!?]*$)/i;

const isCancelled = async ({ platform }: Turn, bookingId?: string) =>
  !!bookingId && (await findBooking(platform.db, bookingId))?.booking.status === "cancelled";

/** A weekday alone is the one nearest to the booking, which may be weeks away. */
function dayToMoveTo(turn: Turn, words: string, { first, isWeekday }: Days, start?: Date) {
  if (!start || !isWeekday || SAYS_WHICH_WEEK.test(gloss(words, turn.language))) return first;
  return first + 7 * Math.max(0, Math.round((dayAt(+start, turn.zone) - first) / 7));
}

export default defineSkill({
  name: "show_bookings",
  description:
    "Show the visitor their own bookings on a card, where they can see, move or cancel one, or the rest of a weekly series. The card checks who they are.",
  input: z.object({
    wants: z.enum(["see", "move", "cancel"]).default("see"),
    day: z.string().max(200).optional().describe("For a move: the new day and time, in English."),
    which: z
      .string()
      .max(200)
      .optional()
      .describe('The booking that they mean, if they say: "my colour", "my Friday one".'),
  }),

  take({ intent, text }, turn) {
    if (intent !== "own_bookings") return null;
    if (CANCELS.test(fold(text).replace(DENIES_CANCELLING, "")) || readCues(text).has("cancelAll"))
      return { wants: "cancel" as const, which: text };
    const isMore = turn.state.subject === "own_bookings" && readWhen(text, turn).hasWhen;
    const isMove = isMore || MOVES.test(fold(text)) || CANNOT_COME.test(fold(text));
    return { wants: isMove ? ("move" as const) : ("see" as const), day: text, which: text };
  },

  async run(turn, { wants, day = "", which = "" }) {
    const { platform, agent, conversation, state, t } = turn;
    if (!(await findDiary(platform.db, agent.id))) return null;
    const { visitorId } = conversation;
    const ahead = visitorId ? await listBookingsAhead(platform, agent.id, { visitorId }) : [];
    const isCancelling = wants === "cancel";
    const isFollowOn = wants !== "see" && followsOn(turn, which || day, isCancelling);
    const spokenOf = ahead.filter(({ bookingId }) => isFollowOn && bookingId === state.bookingId);
    const named = matchBookings(turn, which, ahead, isCancelling);
    const [meant, another] = [named, spokenOf].find(({ length }) => length > 0) ?? ahead;
    const { when, hasWhen } = readWhen(
      wants === "move" ? day.replace(TO_AN_HOUR, "at $1") : "",
      turn,
    );
    // With nothing booked yet, "move my appointment" is about the one being chosen.
    if (!meant && state.booking && hasWhen) return showTimes(turn, day);
    // "Thursday instead", after cancelling, books anew and moves nothing that is left.
    if (isFollowOn && hasWhen && (await isCancelled(turn, state.bookingId)))
      return showTimes(turn, day);

    const values = meant && {
      title: escapeMarkdown(titleWith(turn, [meant], meant.staffName)),
      ...sayInstant(turn, meant.start.getTime()),
    };
    const described =
      values &&
      (meant === ahead[0]
        ? t("Your next booking is {title}, on {day} at {time}.", values)
        : t("{title}: {day} at {time}.", values));
    const how = {
      see: !meant && t("You can see your bookings below."),
      move: t("You can move your booking below."),
      cancel: meant?.seriesId
        ? t("You can cancel one date below, or all that are left.")
        : t("You can cancel your booking below."),
    }[wants];
    const only = another ? undefined : meant;
    const change = wants === "see" ? undefined : wants;
    const isUnclear = !!another && !!change && !!which;
    const bookingId = ahead.length > 1 && change ? only?.bookingId : undefined;
    // A new time with no day is on the day that is being looked at, or else the one that is booked.
    const lookedAt = only?.bookingId === state.bookingId ? state.movingTo : undefined;
    const ownDay = when.time ? (lookedAt ?? (only && dayAt(+only.start, turn.zone))) : undefined;
    const newDay = when.days ? dayToMoveTo(turn, day, when.days, only?.start) : ownDay;
    const date = newDay === undefined ? undefined : toIsoDate(newDay);
    return {
      content: (isUnclear ? [how, t("Which do you mean?")] : [described, how])
        .filter(Boolean)
        .join(" "),
      outcome: "handled",
      hasFoundPlace: !!meant,
      cards: [{ kind: "bookings", bookingId, wants, date, time: when.time }],
      next: {
        subject: "own_bookings",
        booking: undefined,
        bookingId: only?.bookingId,
        change,
        movingTo: newDay,
      },
    };
  },
});
