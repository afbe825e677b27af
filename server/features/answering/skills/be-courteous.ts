import { z } from "zod";
import { VOICES } from "@/shared/agents/voices";
import { showTimes } from "../diary/book";
import { hasBookedOffer } from "../diary/has-booked";
import { defineSkill } from "../skill";
import type { Turn } from "../turn";
import { readCues } from "../understand/cues";

const kind = z.enum(["greeting", "thanks", "goodbye", "nod", "bot"]);

const REPLIES: Record<z.output<typeof kind>, (turn: Turn) => string> = {
  // The voices greet in English only.
  greeting: ({ agent, language, t }) =>
    language === "en"
      ? VOICES[agent.personality].greetBack(agent.name)
      : t("Hello! How can I help?"),
  thanks: ({ t }) => t("You're welcome! Just ask if there's anything else."),
  goodbye: ({ t }) => t("Goodbye, and thanks for writing."),
  nod: ({ t }) => t("Just ask if there's anything else."),
  bot: ({ t }) =>
    t("I'm an AI agent, not a person. If you'd like someone from the team, just say so."),
};

/** Whoever agrees to the one time that was just offered may think that this has booked it. */
async function offerAgain(turn: Turn) {
  const { state } = turn;
  // After another subject, only a plain "yes" is still about the time.
  const isOfOther = (state.topic ?? state.subject) && !readCues(turn.question).has("yes");
  const offered = isOfOther ? undefined : state.booking?.offered;
  if (offered?.clocks.length !== 1 || (await hasBookedOffer(turn))) return undefined;
  const offer = await showTimes(turn, "");
  const notYet = turn.t("Thank you. Nothing is booked yet.");
  return offer ? { ...offer, content: `${notYet} ${offer.content}` } : undefined;
}

export default defineSkill({
  name: "be_courteous",
  description:
    "Return a greeting, thanks or a goodbye, or say that you are an AI. It calls nobody.",
  input: z.object({ kind }),

  take({ intent }) {
    const taken = kind.safeParse(intent).data;
    return taken ? { kind: taken } : null;
  },

  async run(turn, input) {
    const offer = ["nod", "thanks"].includes(input.kind) && (await offerAgain(turn));
    // A courtesy changes nothing, so "thanks" may come between a question and its follow-up.
    return offer || { content: REPLIES[input.kind](turn), outcome: "handled", next: turn.state };
  },
});
