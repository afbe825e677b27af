import { carriesMeaning, termOf, wordsOf } from "@/server/features/language/words";

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;
const COMMON = { count: 4, share: 0.25 };

/** Whether a word that `count` of `total` texts have is too widespread to tell them apart. */
export const isCommon = (count: number, total: number) =>
  count >= Math.max(COMMON.count, COMMON.share * total);

/** BM25 over one brain's passages. Ours, because ranking also needs the rarity of each term. */
export class KeywordIndex {
  /** For each term, how often each passage has it. */
  private readonly postings = new Map<string, Map<number, number>>();
  private readonly passages = new Map<number, string[]>();
  /** How the brain spells each term, for correcting typos. */
  private readonly spellings = new Map<string, Set<string>>();
  private totalLength = 0;

  get size() {
    return this.passages.size;
  }

  get ids() {
    return [...this.passages.keys()];
  }

  add(id: number, text: string) {
    this.remove(id);
    const terms: string[] = [];
    for (const word of wordsOf(text).filter(carriesMeaning)) {
      const term = termOf(word);
      terms.push(term);
      this.spellings.set(term, (this.spellings.get(term) ?? new Set<string>()).add(word));
      const counts = this.postings.get(term) ?? new Map<number, number>();
      this.postings.set(term, counts.set(id, (counts.get(id) ?? 0) + 1));
    }
    this.passages.set(id, terms);
    this.totalLength += terms.length;
  }

  remove(id: number) {
    const terms = this.passages.get(id) ?? [];
    for (const term of terms) {
      const counts = this.postings.get(term);
      counts?.delete(id);
      if (counts?.size) continue;
      this.postings.delete(term);
      this.spellings.delete(term);
    }
    this.passages.delete(id);
    this.totalLength -= terms.length;
  }

  termsOf(id: number) {
    return this.passages.get(id);
  }

  wordsStartingWith(letter: string) {
    const words: string[] = [];
    for (const [term, spelt] of this.spellings) if (term.startsWith(letter)) words.push(...spelt);
    return words;
  }

  /** How many passages have the term. */
  frequency(term: string) {
    return this.postings.get(term)?.size ?? 0;
  }

  rarity(term: string) {
    const frequency = this.frequency(term);
    return Math.log(1 + (this.size - frequency + 0.5) / (frequency + 0.5));
  }

  /** The score of each passage that has any of the terms. */
  search(terms: string[]) {
    const scores = new Map<number, number>();
    const averageLength = this.totalLength / this.size;
    for (const term of terms) {
      const rarity = this.rarity(term);
      for (const [id, count] of this.postings.get(term) ?? []) {
        const relativeLength = (this.passages.get(id)?.length ?? 0) / averageLength;
        const damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * relativeLength);
        scores.set(id, (scores.get(id) ?? 0) + (rarity * count) / (count + damping));
      }
    }
    return scores;
  }
}

/** The ids with the highest scores, without sorting them all. */
export function bestOf(scores: Map<number, number>, count: number) {
  const best: [id: number, score: number][] = [];
  for (const entry of scores) {
    if (entry[1] <= (best[count - 1]?.[1] ?? 0)) continue;
    best.push(entry);
    best.sort(([, a], [, b]) => b - a).splice(count);
  }
  return best.map(([id]) => id);
}
