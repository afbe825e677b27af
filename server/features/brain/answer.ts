import type { Db } from "@/server/platform/database/database";
import type { Platform } from "@/server/platform/platform";
import type { BrainAnswer, Source } from "@/shared/contracts/brain";
import { askWhich } from "./ask-which";
import { quote, quoteTaught } from "./quote";
import { type Found, gatherEvidence } from "./search/gather-evidence";
import type { Verdict } from "./search/judge";
import { isTaught, judgeWithTaught } from "./search/prefer-taught";
import { publicContextOf } from "./text/passages";
import { coreOf, mayFollowUp, subjectOf } from "./text/question";
import { isSameQuestion } from "./text/same-question";

const DONT_KNOW = "I don't know the answer to that.";
const MATCHES = 5;
const RETRIEVED = 8;
/** A follow-up this near in meaning to a passage is about it, even with no word in common. */
const RELATED_COSINE = 0.25;

const toSource = ({ documentId, documentTitle, sourceUrl, isTitleShown, text }: Found): Source => ({
  documentId,
  documentTitle,
  sourceUrl,
  isTitleShown,
  text,
});

/** Reads a question alone and, if it may lean on an earlier one, together with that. */
async function consider(platform: Platform, agentId: string, question: string, earlier: string[]) {
  const evidence = await gatherEvidence(platform, agentId, question);
  const alone = judgeWithTaught(evidence, question);
  const subject = mayFollowUp(question) && subjectOf(earlier);
  if (!subject) return alone;

  const both = `${subject} ${question}`;
  const together = judgeWithTaught(await gatherEvidence(platform, agentId, both), both);
  if (!together || together.confidence <= 0) return alone;
  // The earlier question would be answered again whatever followed it, so the new words must count.
  const { id, terms } = together.best;
  const hasNewWords = evidence.terms.every((term) => terms.includes(term));
  const isRelated =
    evidence.meanCosine !== null &&
    alone?.best.id === id &&
    alone.best.signals.cosine > RELATED_COSINE;
  return hasNewWords || isRelated ? together : alone;
}

function bestOfEachDocument(verdict: Verdict | undefined) {
  const best = new Map<string, Found>();
  for (const passage of verdict?.ranked ?? []) {
    if (!best.has(passage.documentId)) best.set(passage.documentId, passage);
  }
  return [...best.values()].slice(0, MATCHES);
}

async function answerFrom(db: Db, verdict: Verdict | undefined): Promise<BrainAnswer> {
  const matches = bestOfEachDocument(verdict).map(toSource);

  const choice = verdict && askWhich(verdict);
  if (choice) {
    return {
      answered: true,
      answer: choice.question,
      sources: choice.between.map(toSource),
      matches,
    };
  }
  if (!verdict || verdict.confidence <= 0) {
    return { answered: false, answer: DONT_KNOW, sources: [], matches };
  }
  const { best } = verdict;
  const { answer, text } = await (isTaught(best) ? quoteTaught(db, best) : quote(db, best));
  return { answered: true, answer, sources: [{ ...toSource(best), text }], matches };
}

/** A passage for a model to write from. */
export interface Retrieved {
  id: number;
  source: Source;
  /** Its document's title and its headings. */
  context: string[];
  isTaught: boolean;
}

/** The built-in answer, and the best passages whether or not it declines. */
export async function consultBrain(
  platform: Platform,
  agentId: string,
  question: string,
  /** This visitor's, oldest first. */
  earlierQuestions: string[] = [],
) {
  const verdict = await consider(platform, agentId, coreOf(question), earlierQuestions);
  const passages = (verdict?.ranked.slice(0, RETRIEVED) ?? []).map((found): Retrieved => ({
    id: found.id,
    source: toSource(found),
    context: publicContextOf(found),
    isTaught: isTaught(found),
  }));
  const [best] = passages;
  return {
    builtIn: await answerFrom(platform.db, verdict),
    passages,
    /** The owner has taught this very question. */
    wasTaught: !!best?.isTaught && isSameQuestion(question, best.source.documentTitle, 0),
  };
}

export type Consulted = Awaited<ReturnType<typeof consultBrain>>;

/** Quotes the section that answers, asks which of two was meant, or declines. */
export const answerFromBrain = async (...asked: Parameters<typeof consultBrain>) =>
  (await consultBrain(...asked)).builtIn;
