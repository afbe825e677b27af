import type { TestReply } from "@/shared/contracts/models";
import { answerBuiltIn } from "./built-in-answerer";
import { finishReply } from "./finish-reply";
import { modelOf } from "./model/catalogue";
import { answerWithModel } from "./model/model-answerer";
import { consult, type Turn } from "./turn";

const MOST_CONSIDERED = 3;

/** A visitor's turn with no conversation behind it, so nobody is notified and no lead is made. */
export async function answerTestQuestion(asked: Omit<Turn, "conversation">): Promise<TestReply> {
  const turn = { ...asked, conversation: { contact: null } };
  const consulted = await consult(turn);
  const model = modelOf(turn.platform.config, turn.agent);
  const { reply, setback } = model
    ? await answerWithModel(turn, model, { occasion: { purpose: "test" } })
    : { reply: await answerBuiltIn(turn, consulted), setback: undefined };

  const { content, outcome, sources = [], cards = [] } = await finishReply(turn, reply);
  const isAboutBrain = outcome === "answered" || outcome === "declined";
  const others = consulted.passages
    .map(({ source }) => source)
    .filter(({ text }) => isAboutBrain && !sources.some((used) => used.text.includes(text)));
  return {
    content,
    isDeclined: outcome === "declined",
    sources,
    considered: others.slice(0, MOST_CONSIDERED),
    cards,
    setback: setback?.message ?? null,
  };
}
