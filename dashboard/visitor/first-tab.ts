import { createStore, update } from "idb-keyval";

/** The longest that a tab waits to hear what the first one stored. */
export const NEWS_MS = 5000;

/**
 * True for one alone of the tabs that ask about `key` together. Only IndexedDB can settle that:
 * each tab reads its own copy of localStorage, and Web Locks are missing on a site without HTTPS.
 */
export async function isFirstTab(key: string) {
  let isFirst = true;
  const claim = (claimedAt = 0) => {
    isFirst = Math.abs(Date.now() - claimedAt) > NEWS_MS;
    return isFirst ? Date.now() : claimedAt;
  };
  try {
    await update(key, claim, createStore("frontdesk", "claims"));
  } catch {
    // Storage can be blocked, and must not keep anyone from writing.
  }
  return isFirst;
}
