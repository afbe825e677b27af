import { readNames } from "@/server/features/language/names";
import { readWhen } from "@/server/features/language/when/read-when";
import { escapeMarkdown } from "@/shared/text/markdown";
import { offerFollowUp } from "../follow-up";
import { matchServices, matchVisit } from "../records/match-visit";
import { readPeople } from "../records/read-people";
import { readMenu } from "../records/read-services";
import type { Reply, Turn } from "../turn";
import { asMeant, readCues } from "../understand/cues";

/** A service with no way to pay for it goes to the team, so that nothing else is offered in its place. */
export async function passOnUnpayable(turn: Turn, typed: string): Promise<Reply | null> {
  const { language, state, t } = turn;
  const { all, bookable } = await readMenu(turn);
  if (all.length === bookable.length) return null;

  const unnamed = readNames(asMeant(typed, all), await readPeople(turn)).restWith("");
  const words = readWhen(unnamed, turn).restWith("");
  const fitting = matchServices(words, all, language).map(({ item }) => item);
  const isOfLast = fitting.length === 0 && !readCues(words).has("class", "appointment", "whatIsOn");
  const meant = isOfLast
    ? all.filter(({ title }) => title === state.topic)
    : [
        ...matchVisit(words, all, language),
        ...(fitting.some((each) => bookable.includes(each)) ? [] : fitting),
      ];
  const service = meant.find((each) => !bookable.includes(each));
  if (!service) return null;

  const reply = offerFollowUp(
    turn,
    t("{service} can't be booked here yet, so I've asked the team.", {
      service: escapeMarkdown(service.title),
    }),
  );
  const next = { ...reply.next, topic: service.title, booking: undefined };
  return { ...reply, outcome: "asked_for_person", next };
}
