import type { Platform } from "@/server/platform/platform";
import type { Embedder } from "../model/embedder";
import { embedding } from "../model/embedding";
import { contextOf, withContext } from "../text/passages";
import { termsOf } from "../text/words";
import { type Candidate, findNearest, readCandidates } from "./find-candidates";
import { type CachedBrain, brainCache } from "./index-cache";
import { bestOf } from "./keyword-index";
import { correctTypos } from "./spelling";

const MODEL_WAIT_MS = 3000;
const BY_KEYWORD = 20;

export interface Found extends Candidate {
  terms: string[];
  /** Each is about 0 to 1. */
  signals: {
    cosine: number;
    headingCosine: number;
    /** BM25, as a share of the best passage's. */
    keywords: number;
    /** The share of the question's neighbouring terms that are neighbours here too. */
    phrases: number;
    /** The share of the question's terms, weighed by rarity, that the passage has. */
    coverage: number;
    headingCoverage: number;
    titleCoverage: number;
  };
}

/** All that ranking and the decision to answer rest on. */
export interface Evidence {
  /** The question's, once its typos are corrected. */
  terms: string[];
  found: Found[];
  documentCount: number;
  /** The question's mean cosine with the brain's passages. Null when no cosine may decide. */
  meanCosine: number | null;
}

const phrasesIn = (terms: string[]) => terms.slice(1).map((term, at) => `${terms[at]} ${term}`);

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function meaningOf(platform: Platform, brain: CachedBrain, embedder: Embedder, text: string) {
  const centre = embedder.canRead(text) && (await brain.centre(embedder.name));
  if (!centre) return undefined;
  try {
    return { model: embedder.name, question: await embedder.embed(text), centre };
  } catch (err) {
    platform.log.warn({ err }, "A question could not be embedded, and was searched by keyword");
    return undefined;
  }
}

export async function gatherEvidence(
  platform: Platform,
  agentId: string,
  question: string,
): Promise<Evidence> {
  const brain = await platform.service(brainCache).of(agentId);
  const { index, documentCount } = brain;
  if (index.size === 0) return { terms: [], found: [], documentCount, meanCosine: null };

  const model = await platform.service(embedding).within(MODEL_WAIT_MS);
  const embedder = model.mode === "meaning" ? model.embedder : undefined;
  const text = correctTypos(question, index, embedder?.commonTerms);
  const meaning = embedder && (await meaningOf(platform, brain, embedder, text));

  const phrases = [...new Set(phrasesIn(termsOf(text)))];
  const terms = [...new Set(termsOf(text))];
  const scores = index.search(terms);
  const byKeyword = bestOf(scores, BY_KEYWORD);
  const nearest = meaning ? await findNearest(platform.db, agentId, meaning) : [];
  const candidates = await readCandidates(platform.db, [...byKeyword, ...nearest], meaning);

  const bestScore = Math.max(...byKeyword.map((id) => scores.get(id) ?? 0), Number.EPSILON);
  const weightOf = (some: string[]) => sum(some.map((term) => index.rarity(term)));
  const wholeWeight = weightOf(terms) || 1;
  const coverageBy = (others: string[]) =>
    weightOf(terms.filter((term) => others.includes(term))) / wholeWeight;

  const found = candidates.map((candidate): Found => {
    const { documentTitle } = candidate;
    const own = index.termsOf(candidate.id) ?? termsOf(withContext(documentTitle, candidate));
    const ownPhrases = new Set(phrasesIn(own));
    return {
      ...candidate,
      terms: own,
      signals: {
        cosine: candidate.cosine ?? 0,
        headingCosine: candidate.headingCosine ?? 0,
        keywords: (scores.get(candidate.id) ?? 0) / bestScore,
        phrases: phrases.filter((phrase) => ownPhrases.has(phrase)).length / (phrases.length || 1),
        coverage: coverageBy(own),
        headingCoverage: coverageBy(termsOf(contextOf(documentTitle, candidate).at(-1) ?? "")),
        titleCoverage: coverageBy(termsOf(documentTitle)),
      },
    };
  });

  const meanCosine =
    meaning && embedder.isFitted
      ? sum(meaning.centre.map((value, at) => value * (meaning.question[at] ?? 0)))
      : null;
  return { terms, found, documentCount, meanCosine };
}
