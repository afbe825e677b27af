import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { and, eq, inArray, notExists } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import { defineJob, listenTo } from "@/server/platform/jobs/job";
import type { Job, Platform, Tx } from "@/server/platform/platform";
import { changeBrain } from "./change-brain";
import { embeddingRecovered } from "./events";
import type { Embedder } from "./model/embedder";
import { embedding } from "./model/embedding";
import { documents, headingVectors, passages, passageVectors } from "./tables";
import { PAUSE } from "./text/blocks";
import { contextOf, type Passage, splitWithPauses, withContext } from "./text/passages";

const STORED_AT_ONCE = 100;
const EMBEDDED_PER_JOB = 16;
/** A slow download of the model holds a document back this long; then its keywords must do. */
const PATIENCE_MS = 60_000;
const MODEL_WAIT_MS = 1000;

interface Version {
  documentId: string;
  version: number;
}

const isVersion = ({ documentId, version }: Version) =>
  and(eq(documents.id, documentId), eq(documents.version, version));

/** Writes only if the document was neither edited nor removed, and keeps it so meanwhile. */
const ifCurrent = (platform: Platform, target: Version, write: (tx: Tx) => Promise<unknown>) =>
  platform.transact(async (tx) => {
    const found = await tx
      .select({ id: documents.id })
      .from(documents)
      .where(isVersion(target))
      .for("share");
    if (found.length > 0) await write(tx);
    return found.length > 0;
  });

/** Splits a document into passages, and starts their embedding. */
export const indexDocumentJob = defineJob<Version>({
  name: "brain.index-document",
  lane: "indexing",
  async run(platform, target) {
    const [document] = await platform.db.select().from(documents).where(isVersion(target));
    if (document?.status !== "processing") return;
    const { id: documentId, agentId } = document;

    let stored = 0;
    for await (const batch of inBatches(splitWithPauses(document.text))) {
      const rows = batch.map((passage) => ({
        ...passage,
        agentId,
        documentId,
        position: stored++,
      }));
      const store = (tx: Tx) => tx.insert(passages).values(rows).onConflictDoNothing();
      if (!(await ifCurrent(platform, target, store))) return;
    }
    if (stored > 0) return embedDocumentJob.run(platform, target);
    return finish(platform, agentId, target, "The document is empty: it has no words to read.");
  },
});

async function* inBatches(all: Iterable<Passage | typeof PAUSE>) {
  const batch: Passage[] = [];
  for (const passage of all) {
    if (passage !== PAUSE && batch.push(passage) < STORED_AT_ONCE) continue;
    if (passage !== PAUSE) yield batch.splice(0);
    await yieldToEventLoop();
  }
  if (batch.length > 0) yield batch;
}

/** Embeds a few passages and queues the rest, so that a long document does not hold up a short one. */
const embedDocumentJob: Job<Version> = defineJob({
  name: "brain.embed-document",
  lane: "indexing",
  async run(platform, target) {
    const { agentId, title, updatedAt } = documents;
    const [document] = await platform.db
      .select({ agentId, title, updatedAt })
      .from(documents)
      .where(isVersion(target));
    if (!document) return;

    const model = await platform.service(embedding).within(MODEL_WAIT_MS);
    const isPatient = platform.now().getTime() - document.updatedAt.getTime() < PATIENCE_MS;
    // If the model fails, keywords make the document searchable while the job waits for its retry.
    const finishAndRetry = async (error: unknown) => {
      await finish(platform, document.agentId, target);
      throw error;
    };
    const hasMore =
      model.mode === "meaning"
        ? await embedSome(platform, model.embedder, target, document).catch(finishAndRetry)
        : model.mode === "loading" && isPatient;

    if (hasMore) await platform.transact((tx) => tx.enqueue(embedDocumentJob, target));
    else await finish(platform, document.agentId, target);
  },
});

const lacksVector = (db: Db, model: string) =>
  notExists(
    db
      .select({ id: passageVectors.passageId })
      .from(passageVectors)
      .where(and(eq(passageVectors.passageId, passages.id), eq(passageVectors.model, model))),
  );

/** Returns whether more may be left. */
async function embedSome(
  platform: Platform,
  embedder: Embedder,
  target: Version,
  { agentId, title }: { agentId: string; title: string },
) {
  const waiting = await platform.db
    .select()
    .from(passages)
    .where(and(eq(passages.documentId, target.documentId), lacksVector(platform.db, embedder.name)))
    .orderBy(passages.position)
    .limit(EMBEDDED_PER_JOB);
  if (waiting.length === 0) return false;

  const wanted = waiting.map((passage) => {
    const text = withContext(title, passage);
    return { passageId: passage.id, text, heading: contextOf(title, passage).at(-1) || text };
  });
  const distinct = [...new Set(wanted.flatMap(({ text, heading }) => [text, heading]))];
  const vectors = await embedder.embedAll(distinct);
  const vectorOf = (text: string) => vectors[distinct.indexOf(text)] ?? [];
  const texts = wanted.map(({ passageId, text }) => ({
    passageId,
    agentId,
    model: embedder.name,
    embedding: vectorOf(text),
  }));
  const headings = wanted.map(({ passageId, heading }) => ({
    passageId,
    embedding: vectorOf(heading),
  }));

  const ids = waiting.map(({ id }) => id);
  await ifCurrent(platform, target, async (tx) => {
    await tx.delete(passageVectors).where(inArray(passageVectors.passageId, ids));
    await tx.insert(passageVectors).values(texts).onConflictDoNothing();
    await tx.insert(headingVectors).values(headings).onConflictDoNothing();
  });
  return waiting.length === EMBEDDED_PER_JOB;
}

const finish = (platform: Platform, agentId: string, target: Version, failure?: string) =>
  platform.transact((tx) =>
    changeBrain(tx, agentId, () =>
      tx
        .update(documents)
        .set({ status: failure ? "failed" : "ready", failure })
        .where(isVersion(target)),
    ),
  );

/** Embeds again what was indexed with another model, or with none. It stays searchable meanwhile. */
export const catchUpWithModelJob: Job<Record<string, never>> = defineJob({
  name: "brain.catch-up-with-model",
  lane: "indexing",
  async run({ db, service, transact }) {
    const model = await service(embedding).within(MODEL_WAIT_MS);
    if (model.mode === "keyword") return;
    if (model.mode === "loading") return transact((tx) => tx.enqueue(catchUpWithModelJob, {}));

    const behind = await db
      .selectDistinct({ documentId: documents.id, version: documents.version })
      .from(passages)
      .innerJoin(documents, eq(documents.id, passages.documentId))
      .where(and(eq(documents.status, "ready"), lacksVector(db, model.embedder.name)));
    for (const target of behind) {
      await transact((tx) => tx.enqueue(embedDocumentJob, target));
      await yieldToEventLoop();
    }
  },
});

export const catchUpAfterRecovery = listenTo(embeddingRecovered, {
  name: "brain.catch-up-after-recovery",
  lane: "indexing",
  run: catchUpWithModelJob.run,
});

export const indexingJobs = [indexDocumentJob, embedDocumentJob, catchUpWithModelJob];
