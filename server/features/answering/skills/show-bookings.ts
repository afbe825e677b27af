import { z } from "zod";
import { readWhen } from "@/server/features/language/when/read-when";
import { fold } from "@/server/features/language/words";
import { listBookingsAhead } from "@/server/features/scheduling/bookings/list-bookings";
import { findDiary } from "@/server/features/scheduling/diary/diary";
import { escapeMarkdown } from "@/shared/text/markdown";
import { dayAt, toIsoDate } from "@/shared/time/time";
import { showTimes } from "../diary/book";
import { titleWith } from "../say/people";
import { sayInstant } from "../say/time";
import { defineSkill } from "../skill";
import { readCues } from "../understand/cues";

const CANCELS = /cancel|call off|anular|annul|absag|stornier|desmarc|रद्द|कैंसिल|الغاء|الغي/;
const DENIES_CANCELLING =
  /\b(?:not|don'?t|rather than|instead of)(?: want to| need to)? cancel\w*/g;
const MOVES =
  /\b(?:move|resched|chang|push|postpon|rearrang|switch|swap|bring|shift|cambi|mover|aplaz|deplac|decal|report|verschieb|verleg|ander|remarc|mudar)|बदल|تغيير|تاجيل/;
/** "Move it to 11" */
const TO_AN_HOUR = /\bto (1[0-2]|[1-9])(?=(?: please| pls| instead)?[\s.!?]*$)/i;

export default defineSkill({
  name: "show_bookings",
  description:
    "Show the visitor their own bookings on a card, where they can see, move or cancel one, or the rest of a weekly series. The card checks who they are.",
  input: z.object({
    wants: z.enum(["see", "move", "cancel"]).default("see"),
    day: z.string().max(200).optional().describe("For a move: the new day and time, in English."),
  }),

  take({ intent, text }, turn) {
    if (intent !== "own_bookings") return null;
    if (CANCELS.test(fold(text).replace(DENIES_CANCELLING, "")) || readCues(text).has("cancelAll"))
      return { wants: "cancel" as const };
    const isMore = turn.state.subject === "own_bookings" && readWhen(text, turn).hasWhen;
    return {
      wants: isMore || MOVES.test(fold(text)) ? ("move" as const) : ("see" as const),
      day: text,
    };
  },

  async run(turn, { wants, day = "" }) {
    const { platform, agent, conversation, state, t } = turn;
    if (!(await findDiary(platform.db, agent.id))) return null;
    const { visitorId } = conversation;
    const [next, another] = visitorId
      ? await listBookingsAhead(platform, agent.id, { visitorId })
      : [];
    const { when, hasWhen } = readWhen(
      wants === "move" ? day.replace(TO_AN_HOUR, "at $1") : "",
      turn,
    );
    // With nothing booked yet, "move my appointment" is about the one being chosen.
    if (!next && state.booking && hasWhen) return showTimes(turn, day);

    const which =
      next &&
      t("Your next booking is {title}, on {day} at {time}.", {
        title: escapeMarkdown(titleWith(turn, [next], next.staffName)),
        ...sayInstant(turn, next.start.getTime()),
      });
    const how = {
      see: !next && t("You can see your bookings below."),
      move: t("You can move your booking below."),
      cancel: next?.seriesId
        ? t("You can cancel one date below, or all that are left.")
        : t("You can cancel your booking below."),
    }[wants];
    // A new time with no day is on the day that is booked.
    const ownDay = when.time && next && !another ? dayAt(+next.start, turn.zone) : undefined;
    const newDay = when.days?.first ?? ownDay;
    const date = newDay === undefined ? undefined : toIsoDate(newDay);
    return {
      content: [which, how].filter(Boolean).join(" "),
      outcome: "handled",
      hasFoundPlace: !!next,
      cards: [{ kind: "bookings", wants, date, time: when.time }],
      next: { subject: "own_bookings", booking: undefined },
    };
  },
});
