import { z } from "zod";
import type { ChatState } from "@/server/features/conversations/tables";
import { tellingTerms } from "@/server/features/language/telling";
import { readWhen } from "@/server/features/language/when/read-when";
import { PRICE } from "@/server/features/language/words";
import type { PublicStaff } from "@/shared/contracts/scheduling/staff";
import { showTimes } from "../diary/book";
import * as describe from "../diary/describe-staff";
import { inWords, wishFields } from "../diary/fields";
import { passOnUnpayable } from "../diary/unpayable";
import { whenWanted } from "../diary/when-wanted";
import { idsOf, readWish, type Wish } from "../diary/wish";
import { offers } from "../records/read-people";
import { taxSentence } from "../say/offers";
import { defineSkill } from "../skill";
import type { Reply, Turn } from "../turn";
import { readCues } from "../understand/cues";

const about = z.enum(["who", "who_is_free", "working_days", "price", "length"]);
type About = z.output<typeof about>;

function aboutIn(text: string, { state, language }: Turn): About {
  const { has } = readCues(text);
  if (has("length")) return "length";
  if (has("cheaper") || tellingTerms(text, language).includes(PRICE)) return "price";
  if (has("space")) return "who_is_free";
  if (has("works", "timetable")) return "working_days";
  // "And with Tom?"
  return state.subject === "price" && !has("who", "offers") ? "price" : "who";
}

const answer = (sentences: string[], next: ChatState): Reply | null =>
  sentences.length > 0
    ? { content: [...new Set(sentences)].join(" "), outcome: "answered", next }
    : null;

/** The service and the person that "it" and "she" will mean, where there is only one of each. */
function spokenOf([service, another]: Wish["visit"], [person, second]: PublicStaff[]): ChatState {
  const isOne = person && !second && (!service || offers(person, service));
  return {
    topic: another ? undefined : service?.title,
    staffId: isOne ? person.staffId : undefined,
  };
}

function isOfAClass({ state }: Turn, { visit, named, services, has }: Wish) {
  if (named.length > 0) return named.some(({ seats }) => seats);
  if (has("teaches") && visit.length === 0 && services.some(({ seats }) => seats)) return true;
  const isSpokenOf = state.subject === "classes" || visit.some(({ seats }) => seats);
  return has("class") || (isSpokenOf && !has("works", "team"));
}

async function tellWho(turn: Turn, wish: Wish, asked: About) {
  const { state } = turn;
  // "She" is whoever was spoken of, but "who?" asks anew.
  const people = state.staffId && !wish.has("who") ? wish.candidates : wish.asked;
  if (people.length === 0 && isOfAClass(turn, wish)) {
    const topic = spokenOf(wish.visit, []).topic ?? state.topic;
    const subject = wish.named.length === 0 && state.subject === "classes" ? "classes" : "staff";
    return answer(await describe.sayTeachers(turn, wish), { subject, topic });
  }

  const { days } = readWhen(wish.words, turn).when;
  const services = people.length > 0 ? wish.named : wish.visit;
  const next: ChatState = {
    subject: "staff",
    ...spokenOf(services, people.length > 0 || services.length === 0 ? people : wish.able),
    ...(days && !state.booking && { booking: { when: { days } } }),
  };
  const isAble = wish.named.length === 0 || people.every((it) => wish.able.includes(it));
  if (days && isAble) return answer(await describe.sayWhoWorks(turn, wish, people, days), next);
  if (people.length === 0) return answer(describe.sayWhoOffers(turn, wish), next);
  return asked === "working_days" && isAble
    ? answer(await describe.sayDaysOf(turn, wish, people), next)
    : answer(describe.sayWhatTheyDo(turn, wish, people), next);
}

export default defineSkill({
  name: "tell_of_staff",
  description:
    "Say who offers a service or teaches a class, what one person offers, who is free or works on a day, or a person's own price or length.",
  input: wishFields.extend({ about: about.default("who") }),

  take: ({ intent, text }, turn) =>
    intent === "staff" ? { about: aboutIn(text, turn), service: text } : null,

  async run(turn, input) {
    const passedOn = await passOnUnpayable(turn, inWords(input));
    if (passedOn) return passedOn;
    const wish = await readWish(turn, inWords(input));
    if (wish.people.length === 0) return null;
    const asks = { isForPrice: input.about === "price", isForLength: input.about === "length" };
    if (asks.isForPrice || asks.isForLength) {
      const terms = describe.sayTerms(turn, wish, asks);
      const priced =
        asks.isForPrice && terms.length > 0 ? wish.services.filter(({ price }) => price) : [];
      return answer([...terms, ...(await taxSentence(turn, priced))], {
        subject: "price",
        ...spokenOf(wish.visit, wish.candidates),
      });
    }
    if (input.about !== "who_is_free") return tellWho(turn, wish, input.about);

    const when = whenWanted(turn, wish.words, turn.state.booking);
    const booking = { ...idsOf(wish.visit), when };
    const free =
      when.days && !isOfAClass(turn, wish) ? await describe.sayWhoIsFree(turn, wish, booking) : [];
    return answer(free, { subject: "staff", booking }) ?? showTimes(turn, inWords(input));
  },
});
