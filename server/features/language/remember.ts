import { LRUCache } from "lru-cache";

/** A document's passages are each read once, and would only push out what is read again. */
const LONGEST_KEPT = 300;

/** One turn reads the same few clauses and words dozens of times over. `read` must be pure. */
export function remembering<Value extends {}>(read: (text: string) => Value, max = 2000) {
  const known = new LRUCache<string, Value>({ max, memoMethod: (text) => read(text) });
  return (text: string) => (text.length > LONGEST_KEPT ? read(text) : known.memo(text));
}
