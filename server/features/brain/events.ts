import { defineEvent } from "@/server/platform/platform";

/** The brain changed, and none of its documents is still being read. */
export const brainSettled = defineEvent<{ agentId: string }>("brain.settled");

/** The embedding model works again, after failing. */
export const embeddingRecovered = defineEvent<Record<string, never>>("brain.embedding-recovered");

/** A document's text was replaced: by a sync, a new capture or an edit. */
export const documentRewritten = defineEvent<{ agentId: string; documentId: string }>(
  "brain.document-rewritten",
);
