import type { Platform } from "@/server/platform/platform";
import type { BrainAnswer, Source } from "@/shared/contracts/brain";
import { askWhich } from "./ask-which";
import { quote } from "./quote";
import { type Found, gatherEvidence } from "./search/gather-evidence";
import { judge, type Verdict } from "./search/judge";
import { coreOf, mayFollowUp, subjectOf } from "./text/question";

const DONT_KNOW = "I don't know the answer to that.";
const MATCHES = 5;
/** A follow-up this near in meaning to a passage is about it, even with no word in common. */
const RELATED_COSINE = 0.25;

const toSource = ({ documentId, documentTitle, sourceUrl, text }: Found): Source => ({
  documentId,
  documentTitle,
  sourceUrl,
  text,
});

/** Reads a question alone and, if it may lean on an earlier one, together with that. */
async function consider(platform: Platform, agentId: string, question: string, earlier: string[]) {
  const evidence = await gatherEvidence(platform, agentId, question);
  const alone = judge(evidence);
  const subject = mayFollowUp(question) && subjectOf(earlier);
  if (!subject) return alone;

  const together = judge(await gatherEvidence(platform, agentId, `${subject} ${question}`));
  if (!together || together.confidence <= 0) return alone;
  // The earlier question would be answered again whatever followed it, so the new words must count.
  const { id, terms } = together.best;
  const hasNewWords = evidence.terms.every((term) => terms.includes(term));
  const isRelated = alone?.best.id === id && alone.best.signals.cosine > RELATED_COSINE;
  return hasNewWords || isRelated ? together : alone;
}

function bestOfEachDocument(verdict: Verdict | undefined) {
  const best = new Map<string, Found>();
  for (const passage of verdict?.ranked ?? []) {
    if (!best.has(passage.documentId)) best.set(passage.documentId, passage);
  }
  return [...best.values()].slice(0, MATCHES);
}

/** Quotes the section that answers, asks which of two was meant, or declines. */
export async function answerFromBrain(
  platform: Platform,
  agentId: string,
  question: string,
  /** This visitor's, oldest first. */
  earlierQuestions: string[] = [],
): Promise<BrainAnswer> {
  const verdict = await consider(platform, agentId, coreOf(question), earlierQuestions);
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
  const { answer, text } = await quote(platform.db, verdict.best);
  return { answered: true, answer, sources: [{ ...toSource(verdict.best), text }], matches };
}
