/**
 * Work waits only behind work of its own kind. A job still running at its lane's expiry is retried.
 * Parties take turns at a lane's `workers`, and its `spares` are for one that has none of them.
 */
export const LANES = {
  /** Database work alone. Each takes milliseconds, so they run in the order that they came. */
  quick: { workers: 1, spares: 0, expireInSeconds: 30 },
  /** Answers to visitors. */
  replies: { workers: 2, spares: 2, expireInSeconds: 30 },
  /** Calls to mail servers and providers. */
  outside: { workers: 4, spares: 4, expireInSeconds: 120 },
  /** Calls to addresses that a team chose, which may be slow on purpose. */
  webhooks: { workers: 4, spares: 8, expireInSeconds: 60 },
  /** Embedding, in parts. One stores its vectors while the other keeps the model busy. */
  indexing: { workers: 2, spares: 2, expireInSeconds: 120 },
  /** Fetching and reading pages, files and recordings. */
  imports: { workers: 2, spares: 2, expireInSeconds: 600 },
  /** Backups and vacuuming. */
  upkeep: { workers: 1, spares: 0, expireInSeconds: 3600 },
};
export type Lane = keyof typeof LANES;
