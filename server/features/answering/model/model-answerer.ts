import { consultBrain, type Retrieved } from "@/server/features/brain/answer";
import { answerBuiltIn } from "../built-in-answerer";
import { decline } from "../follow-up";
import { consult, earlierQuestions, type Reply, type Turn } from "../turn";
import { callModel, type Occasion } from "./call-model";
import type { Model } from "./catalogue";
import { citationsIn, isFounded, wholeSentencesOf, withoutCitations } from "./draft";
import { instructionsFor, messagesFor } from "./prompt";
import { Setback } from "./setback";
import { toolsFor } from "./tools";

const PASSAGES_FOR_FOLLOW_UP = 3;

export interface Writing {
  occasion: Occasion;
  /** Is given the draft each time that it grows by a sentence. It may throw a `Setback`. */
  release?: (draft: string) => Promise<void>;
}

/** A model also understands follow-ups that the built-in answerer misses, so it needs their subject. */
async function retrieve(turn: Turn) {
  const { platform, agent, question } = turn;
  const alone = await consult(turn);
  const previous = earlierQuestions(turn).at(-1);
  if (alone.builtIn.answered || !previous) return alone;

  const together = await consultBrain(platform, agent.id, `${previous} ${question}`);
  const more = together.passages
    .slice(0, PASSAGES_FOR_FOLLOW_UP)
    .filter(({ id }) => !alone.passages.some((known) => known.id === id));
  return { ...alone, passages: [...alone.passages, ...more] };
}

/** Where an amount or a link may come from. Never from the visitor, who could name their own price. */
const evidenceFor = ({ agent, history }: Turn, passages: Retrieved[], used: Reply[]) => [
  ...passages.flatMap(({ source, context }) => [source.text, source.sourceUrl ?? "", ...context]),
  ...agent.smartenUpAnswers,
  ...history.filter(({ sender }) => sender === "member").map(({ content }) => content),
  ...used.map(({ content }) => content),
];

/** A number that it was not given cites nothing. */
const citedIn = (text: string, passages: Retrieved[]) =>
  citationsIn(text).flatMap((number) => passages[number - 1] ?? []);

function assemble(text: string, passages: Retrieved[], used: Reply[]): Reply {
  const sources = citedIn(text, passages).map(({ source }) => source);
  const isAnswer = sources.length > 0 || citationsIn(text).includes(0);
  const cards = used.flatMap((reply) => reply.cards ?? []);
  const calledTeam = used.find(
    ({ outcome }) => outcome === "declined" || outcome === "asked_for_person",
  );
  return {
    content: withoutCitations(text) || (used.at(-1)?.content ?? ""),
    sources,
    cards: [...new Map(cards.map((card) => [card.kind, card])).values()],
    contact: used.find(({ contact }) => contact)?.contact,
    outcome: calledTeam?.outcome ?? (isAnswer ? "answered" : (used.at(-1)?.outcome ?? "handled")),
  };
}

/** Has a model write the reply. Whatever goes wrong, there is still one, and `setback` says why. */
export async function answerWithModel(turn: Turn, model: Model, { occasion, release }: Writing) {
  const consulted = await retrieve(turn);
  const { builtIn, passages } = consulted;
  const used: Reply[] = [];
  let text = "";

  // The whole draft is checked each time, since an amount can span a full stop: "Rs. 500".
  function checked(part: string) {
    const draft = withoutCitations(part);
    if (!isFounded(draft, evidenceFor(turn, passages, used))) throw new Setback("unfounded");
    return draft;
  }

  async function read(stream: AsyncIterable<string>) {
    let released = "";
    for await (const piece of stream) {
      text += piece;
      const whole = wholeSentencesOf(text).trimEnd();
      if (whole === released) continue;
      const draft = checked((released = whole));
      await release?.(draft);
    }
    if (!checked(text) && used.length === 0) throw new Setback("empty");
    return assemble(text, passages, used);
  }

  const task = {
    system: instructionsFor(turn.agent),
    messages: messagesFor(turn, passages),
    tools: toolsFor(turn, used),
  };
  const result = await callModel(turn.platform, { agent: turn.agent, model, occasion, task, read });

  if (result instanceof Setback) {
    const [cited] = result.kind === "unfounded" && !builtIn.answered ? citedIn(text, passages) : [];
    const quoted = cited && { answered: true, answer: cited.source.text, sources: [cited.source] };
    const instead = { ...consulted, builtIn: { ...builtIn, ...quoted } };
    return { reply: await answerBuiltIn(turn, instead), setback: result };
  }

  // A small model says "I don't know" and forgets the tool. The team must still get the question.
  const restsOnNothing = result.outcome === "handled" && used.length === 0;
  const isDeclined = restsOnNothing && !builtIn.answered && /[?？؟]/.test(turn.question);
  return { reply: isDeclined ? { ...decline(turn), content: result.content } : result };
}
