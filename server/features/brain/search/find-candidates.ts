import { and, eq, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import { prepared } from "@/server/platform/database/prepared";
import { documents, headingVectors, passages, passageVectors } from "../tables";

const NEAREST = 30;

export interface Meaning {
  model: string;
  question: ArrayLike<number>;
}

const { passageId, embedding, model } = passageVectors;

const isOfModel = eq(model, sql.placeholder("model"));
const isOfBrain = and(eq(passageVectors.agentId, sql.placeholder("agentId")), isOfModel);

/** The negative of the dot product, which for vectors of length 1 is their cosine. */
const distance = (column: SQLWrapper) => sql`${column} <#> ${sql.placeholder("question")}::vector`;

/** Null without a question's vector. */
const cosine = (column: SQLWrapper) => sql<number | null>`-(${distance(column)})`;

const valuesOf = (meaning?: Meaning) => ({
  model: meaning?.model ?? "",
  question: meaning ? embedding.mapToDriverValue(meaning.question) : null,
});

/** The mean of the brain's vectors. */
export async function findCentre(db: Db, agentId: string, modelName: string) {
  const [row] = await db
    .select({ mean: sql<string | null>`avg(${embedding})::text` })
    .from(passageVectors)
    .where(isOfBrain)
    .execute({ agentId, model: modelName });
  return row?.mean ? (JSON.parse(row.mean) as number[]) : undefined;
}

const nearest = prepared("find_nearest", (db) =>
  db
    .select({ passageId })
    .from(passageVectors)
    .where(isOfBrain)
    .orderBy(distance(embedding))
    .limit(NEAREST),
);

/** An exact scan: no approximate index, so nothing is missed. */
export async function findNearest(db: Db, agentId: string, meaning: Meaning) {
  const rows = await nearest(db).execute({ agentId, ...valuesOf(meaning) });
  return rows.map((row) => row.passageId);
}

const candidates = prepared("read_candidates", (db) =>
  db
    .select({
      id: passages.id,
      documentId: documents.id,
      kind: documents.kind,
      documentTitle: documents.title,
      sourceUrl: documents.sourceUrl,
      isTitleShown: documents.isTitleShown,
      position: passages.position,
      headings: passages.headings,
      text: passages.text,
      cosine: cosine(embedding),
      headingCosine: cosine(headingVectors.embedding),
    })
    .from(passages)
    .innerJoin(documents, and(eq(documents.id, passages.documentId), eq(documents.status, "ready")))
    .leftJoin(passageVectors, and(eq(passageId, passages.id), isOfModel))
    .leftJoin(headingVectors, eq(headingVectors.passageId, passageId))
    .where(sql`${passages.id} = any(${sql.placeholder("ids")}::bigint[])`)
    .orderBy(passages.id),
);

export type Candidate = Awaited<ReturnType<typeof readCandidates>>[number];

/** Always from the database, so that a removed document is never quoted from a cache. */
export const readCandidates = (db: Db, ids: number[], meaning?: Meaning) =>
  candidates(db).execute({ ids, ...valuesOf(meaning) });
