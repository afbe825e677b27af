export interface Embedder {
  /** Stored with each vector. Vectors of different models are never compared. */
  name: string;
  /** Whether our thresholds were fitted to its cosines. Another model's are good only for ranking. */
  isFitted: boolean;
  /** Whether it understands the script that this is written in. */
  canRead(text: string): boolean;
  /** The stems of its language's common words, which are never taken for typos. */
  commonTerms?: Set<string>;
  /** A vector of length 1. */
  embed(text: string): Promise<Float32Array>;
  /** The same for a document's passages. A question that comes meanwhile does not wait for them all. */
  embedAll(texts: string[]): Promise<Float32Array[]>;
  /** What to tell the operator when it has stopped working. */
  explain(error: unknown): string;
}
