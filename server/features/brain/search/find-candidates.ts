import { and, eq, inArray, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import { documents, headingVectors, passages, passageVectors } from "../tables";

const NEAREST = 30;

export interface Meaning {
  model: string;
  question: ArrayLike<number>;
}

const { passageId, embedding, model } = passageVectors;

const isOf = (agentId: string, modelName: string) =>
  and(eq(passageVectors.agentId, agentId), eq(model, modelName));

/** The negative of the dot product, which for vectors of length 1 is their cosine. */
const distance = (column: SQLWrapper, vector: ArrayLike<number>) =>
  sql`${column} <#> ${sql.param(vector, embedding)}::vector`;

const cosine = (column: SQLWrapper, vector?: ArrayLike<number>) =>
  vector ? sql<number | null>`-(${distance(column, vector)})` : sql<null>`null`;

/** The mean of the brain's vectors. */
export async function findCentre(db: Db, agentId: string, modelName: string) {
  const [row] = await db
    .select({ mean: sql<string | null>`avg(${embedding})::text` })
    .from(passageVectors)
    .where(isOf(agentId, modelName));
  return row?.mean ? (JSON.parse(row.mean) as number[]) : undefined;
}

/** An exact scan: no approximate index, so nothing is missed. */
export async function findNearest(db: Db, agentId: string, meaning: Meaning) {
  const rows = await db
    .select({ passageId })
    .from(passageVectors)
    .where(isOf(agentId, meaning.model))
    .orderBy(distance(embedding, meaning.question))
    .limit(NEAREST);
  return rows.map((row) => row.passageId);
}

export type Candidate = Awaited<ReturnType<typeof readCandidates>>[number];

/** Always from the database, so that a removed document is never quoted from a cache. */
export const readCandidates = (db: Db, ids: number[], meaning?: Meaning) =>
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
      cosine: cosine(embedding, meaning?.question),
      headingCosine: cosine(headingVectors.embedding, meaning?.question),
    })
    .from(passages)
    .innerJoin(documents, and(eq(documents.id, passages.documentId), eq(documents.status, "ready")))
    .leftJoin(passageVectors, and(eq(passageId, passages.id), eq(model, meaning?.model ?? "")))
    .leftJoin(headingVectors, eq(headingVectors.passageId, passageId))
    .where(inArray(passages.id, ids))
    .orderBy(passages.id);
