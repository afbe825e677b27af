// Qualification: the owner's questions, asked one a turn. Other questions may come between them.
import { wordingOf } from "@/server/features/agents/language";
import {
  askingOf,
  findResponse,
  noteAnswer,
  openQuestions,
} from "@/server/features/conversations/qualification/ask-questions";
import { readChoice } from "@/server/features/conversations/qualification/read-choice";
import { LANGUAGES } from "@/server/features/language/languages";
import { readQualification } from "@/server/features/leads/qualification";
import type { Reply, Turn } from "./turn";
import { clausesOf } from "./understand/clauses";

const SKIPS = LANGUAGES.map((language) => wordingOf({ language }).t("Skip"));

/** The question that is open, or else the first. Null once all are answered, or if there are none. */
export async function askFirstQuestion(turn: Turn): Promise<Reply | null> {
  const { platform, agent, conversation, t } = turn;
  const response = conversation.id ? await findResponse(platform.db, conversation.id) : undefined;
  const qualification = response?.qualification ?? (await readQualification(platform.db, agent.id));
  const open = qualification.questions[response?.answers.length ?? 0];
  if (!qualification.isEnabled || !open) return null;
  return {
    ...askingOf(open, turn, t("Before you book, the team would like to know a little more.")),
    outcome: "handled",
    store: (tx, locked) => openQuestions(tx, locked, qualification),
  };
}

/** If the message answers the open question: the next one, and whatever else the message says. */
export async function takeAnswer(turn: Turn) {
  const { platform, conversation, question, history, state, t } = turn;
  if (turn.isUnproved || !conversation.id || !(conversation.contact ?? state.booking))
    return undefined;
  const response = await findResponse(platform.db, conversation.id);
  const [open, next] = response?.qualification.questions.slice(response.answers.length) ?? [];
  if (!open) return undefined;

  // The card may be from before the visitor changed language.
  const skip = SKIPS.find((label) => label === question) ?? t("Skip");
  const isStraightAfter = !!history.at(-1)?.content.endsWith(open.question);
  const [first = "", ...others] = clausesOf(question);
  const whole = readChoice(open, skip, question, isStraightAfter);
  const given = whole ?? readChoice(open, skip, first, isStraightAfter);
  if (!given) return undefined;

  const reply: Reply = {
    // An empty card takes the last question's choices away.
    ...(next
      ? askingOf(next, turn)
      : {
          content: t("Thank you. I've passed that on to the team."),
          cards: [{ kind: "choices", choices: [] }],
        }),
    outcome: "handled",
    store: (tx, locked, seq) => noteAnswer(tx, locked, { question: open.question, ...given }, seq),
  };
  return { reply, isDone: !next, rest: whole ? "" : others.join(" ") };
}
