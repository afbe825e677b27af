import type { Platform } from "@/server/platform/platform";
import type { BrainAnswer } from "@/shared/contracts/brain";
import { embedding } from "./model/embedding";
import { type Candidate, findCandidates } from "./search/find-candidates";
import { keywordIndexes } from "./search/index-cache";
import { termsOf } from "./text/words";

const MODEL_WAIT_MS = 3000;
const DONT_KNOW = "I don't know the answer to that.";

const toSource = ({ documentId, documentTitle, sourceUrl, text }: Candidate) => ({
  documentId,
  documentTitle,
  sourceUrl,
  text,
});

/** Quotes the passage that answers, or declines. `earlierQuestions` come oldest first. */
export async function answerFromBrain(
  platform: Platform,
  agentId: string,
  question: string,
  earlierQuestions: string[] = [],
): Promise<BrainAnswer> {
  const isFollowUp = /^(and|what about|how about)\b/i.test(question);
  const text = isFollowUp ? `${earlierQuestions.at(-1) ?? ""} ${question}` : question;
  const index = await platform.service(keywordIndexes).of(agentId);
  const model = await platform.service(embedding).within(MODEL_WAIT_MS);
  const meaning =
    model.mode === "meaning" && model.embedder.canRead(text)
      ? { model: model.embedder.name, vector: await model.embedder.embed(text) }
      : undefined;

  const scores = index.search([...new Set(termsOf(text))]);
  const byKeyword = [...scores].sort(([, a], [, b]) => b - a).slice(0, 20);
  const candidates = await findCandidates(
    platform.db,
    agentId,
    byKeyword.map(([id]) => id),
    meaning,
  );
  const blend = ({ id, cosine }: Candidate) =>
    0.65 * (cosine ?? 0) + (0.35 * (scores.get(id) ?? 0)) / (byKeyword[0]?.[1] ?? 1);
  const ranked = candidates.sort((a, b) => blend(b) - blend(a));
  const matches = ranked
    .filter((each, at) => ranked.findIndex((other) => other.documentId === each.documentId) === at)
    .slice(0, 5)
    .map(toSource);

  const [best] = ranked;
  if (!best || (best.cosine ?? 1) < 0.25)
    return { answered: false, answer: DONT_KNOW, sources: [], matches };
  const heading = best.headings.at(-1);
  return {
    answered: true,
    answer: heading ? `**${heading}**\n\n${best.text}` : best.text,
    sources: [toSource(best)],
    matches,
  };
}
