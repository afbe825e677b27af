import { z } from "zod";
import { wordingOf } from "@/server/features/agents/language";
import { findDiary } from "@/server/features/scheduling/diary/diary";
import { listEventTypes } from "@/server/features/scheduling/diary/event-types";
import { findWantedDay } from "@/shared/booking/wanted-day";
import { defineSkill } from "../skill";

const MEETING =
  "(?:call|meeting|appointment|session|consultation|demo|slot|time|lesson|visit|chat)s?";

const REQUESTS = [
  new RegExp(
    String.raw`\b(?:book|schedule|arrange|reserve|set up|make|get|need|want|like) (?:me |us )?(?:an?|some|one) (?:[\w-]+ ){0,2}${MEETING}\b`,
  ),
  /\b(?:(?:i|we|to|please) (?:book|schedule)|book (?:me|us|an?)|make a booking)\b/,
  /^(?:book(?:ing)?|appointments?)(?: now| please)?\W*$/,
  /\b(?:your|any|have) (?:availability|(?:free |open |available )?(?:slots?|appointments?)|(?:free|available) times?)\b/,
  /\b(?:times|slots|appointments) (?:are )?(?:free|available)\b|\bwhen are you (?:free|available)\b|\b(?:can|could) we meet\b/,
];
/** With a day, these ask for times too. */
const REQUESTS_WITH_A_DAY = /\b(?:book|are you (?:free|available)|anything (?:free|available))\b/;
const FOLLOW_UP = /^(?:(?:and|or|what about|how about|maybe|on|next|this) )/;
/** Questions about booking, which the brain answers. */
const ABOUT_BOOKING =
  /\b(?:cancel\w*|reschedul\w*|refunds?|policy|how (?:much|long|far)|costs?|price|(?:do|must) (?:i|we) (?:need|have|book)|(?:after|when|once|if) (?:i|we) book)\b/;

const invitationOf = (agent: { language: string }) =>
  wordingOf(agent).t("Choose a time that suits you, and you can book it right here.");

export default defineSkill({
  name: "show_times",
  description:
    "Show the visitor the free times at which they can book an appointment, call or meeting. They book on the card itself.",
  input: z.object({
    day: z
      .string()
      .max(100)
      .optional()
      .describe(
        'The day that they asked for, in English: "Friday", "tomorrow", "next week" or "14 March".',
      ),
  }),

  recognise({ agent, question, history }) {
    const text = question.toLowerCase();
    if (ABOUT_BOOKING.test(text)) return null;
    const followsTimes = history.at(-1)?.content === invitationOf(agent) && FOLLOW_UP.test(text);
    const asksForADay = findWantedDay(text) && (followsTimes || REQUESTS_WITH_A_DAY.test(text));
    return asksForADay || REQUESTS.some((request) => request.test(text)) ? { day: question } : null;
  },

  async run({ platform: { db }, agent, question }, { day }) {
    const eventTypes = (await findDiary(db, agent.id))?.isActive
      ? await listEventTypes(db, agent.id)
      : [];
    if (eventTypes.length === 0) return null;
    // The longest title first, or "Lesson" would be taken for "Private lesson".
    const named = eventTypes
      .toSorted((a, b) => b.title.length - a.title.length)
      .find(({ title }) => question.toLowerCase().includes(title.toLowerCase()));
    return {
      content: invitationOf(agent),
      outcome: "handled",
      cards: [{ kind: "times", eventTypeId: named?.id, day: findWantedDay(day ?? question) }],
    };
  },
});
