import type { Language } from "@/server/features/language/languages";
import type { Platform } from "@/server/platform/platform";
import type { Embedder } from "../model/embedder";
import { embedding, QUESTION_WAIT_MS } from "../model/embedding";
import { meanings } from "../model/meanings";
import { contextOf, withContext } from "../text/passages";
import { termsOf } from "@/server/features/language/words";
import { type Candidate, findNearest, readCandidates } from "./find-candidates";
import { type CachedBrain, brainCache } from "./index-cache";
import { bestOf, isCommon } from "./keyword-index";
import { correctTypos } from "./spelling";

const BY_KEYWORD = 20;
/** With no more passages than this, a word need not be found whole for its passage to be read. */
export const SMALL_BRAIN = 30;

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
  /** The question, with its typos corrected. */
  text: string;
  found: Found[];
  documentCount: number;
  passageCount: number;
  /** The question's mean cosine with the brain's passages. Null when no cosine may decide. */
  meanCosine: number | null;
  /** Each of its terms is all over the brain, as "yoga" is in a yoga studio's. */
  isOnlyOfTrade: boolean;
}

const phrasesIn = (terms: string[]) => terms.slice(1).map((term, at) => `${terms[at]} ${term}`);

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function meaningOf(platform: Platform, brain: CachedBrain, embedder: Embedder, text: string) {
  const centre = embedder.canRead(text) && (await brain.centre(embedder.name));
  if (!centre) return undefined;
  try {
    const question = await platform.service(meanings).ofQuestion(embedder, text);
    return { model: embedder.name, question, centre };
  } catch (err) {
    platform.log.warn({ err }, "A question could not be embedded, and was searched by keyword");
    return undefined;
  }
}

export async function gatherEvidence(
  platform: Platform,
  agentId: string,
  question: string,
  language: Language = "en",
): Promise<Evidence> {
  const brain = await platform.service(brainCache).of(agentId);
  const { index, documentCount } = brain;
  const sizes = { documentCount, passageCount: index.size };
  if (index.size === 0)
    return { ...sizes, text: question, found: [], meanCosine: null, isOnlyOfTrade: false };

  const model = await platform.service(embedding).within(QUESTION_WAIT_MS);
  const embedder = model.mode === "meaning" ? model.embedder : undefined;
  const text = correctTypos(question, index, language === "en" ? embedder?.commonTerms : undefined);
  const meaning = embedder && (await meaningOf(platform, brain, embedder, text));

  const phrases = [...new Set(phrasesIn(termsOf(text)))];
  const terms = [...new Set(termsOf(text))];
  const scores = index.search(terms);
  const byKeyword = bestOf(scores, BY_KEYWORD);
  const ids =
    index.size <= SMALL_BRAIN
      ? index.ids
      : [...byKeyword, ...(meaning ? await findNearest(platform.db, agentId, meaning) : [])];
  const candidates = await readCandidates(platform.db, ids, meaning);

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
  const isOnlyOfTrade =
    terms.length > 0 && terms.every((term) => isCommon(index.frequency(term), index.size));
  return { ...sizes, text, found, meanCosine, isOnlyOfTrade };
}
