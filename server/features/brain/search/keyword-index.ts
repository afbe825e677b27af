import { termsOf } from "../text/words";

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;

/** BM25 over one brain's passages. Ours, because ranking also needs the rarity of each term. */
export class KeywordIndex {
  /** For each term, how often each passage has it. */
  private readonly postings = new Map<string, Map<number, number>>();
  private readonly passages = new Map<number, { terms: string[]; length: number }>();
  private totalLength = 0;

  get size() {
    return this.passages.size;
  }

  add(id: number, text: string) {
    this.remove(id);
    const terms = termsOf(text);
    for (const term of terms) {
      const counts = this.postings.get(term) ?? new Map<number, number>();
      this.postings.set(term, counts.set(id, (counts.get(id) ?? 0) + 1));
    }
    this.passages.set(id, { terms: [...new Set(terms)], length: terms.length });
    this.totalLength += terms.length;
  }

  remove(id: number) {
    const passage = this.passages.get(id);
    if (!passage) return;
    for (const term of passage.terms) {
      const counts = this.postings.get(term);
      counts?.delete(id);
      if (counts?.size === 0) this.postings.delete(term);
    }
    this.passages.delete(id);
    this.totalLength -= passage.length;
  }

  has(id: number, term: string) {
    return this.postings.get(term)?.has(id) ?? false;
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
