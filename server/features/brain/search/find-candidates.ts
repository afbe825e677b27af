import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/server/platform/database/database";
import { documents, passages, passageVectors } from "../tables";
import type { Passage } from "../text/passages";

const NEAREST = 30;

export interface Candidate extends Passage {
  id: number;
  documentId: string;
  documentTitle: string;
  sourceUrl: string | null;
  position: number;
  /** With the question. Null when either has no vector. */
  cosine: number | null;
}

export interface Meaning {
  model: string;
  vector: ArrayLike<number>;
}

/** The passages nearest in meaning, and those that keyword search found. */
export async function findCandidates(
  db: Db,
  agentId: string,
  keywordIds: number[],
  meaning?: Meaning,
): Promise<Candidate[]> {
  const { passageId, embedding, model } = passageVectors;
  const distance = meaning && sql`${embedding} <#> ${sql.param(meaning.vector, embedding)}::vector`;
  const isComparable = eq(model, meaning?.model ?? "");
  const nearest = distance
    ? await db
        .select({ passageId })
        .from(passageVectors)
        .where(and(eq(passageVectors.agentId, agentId), isComparable))
        .orderBy(distance)
        .limit(NEAREST)
    : [];

  return db
    .select({
      id: passages.id,
      documentId: documents.id,
      documentTitle: documents.title,
      sourceUrl: documents.sourceUrl,
      position: passages.position,
      headings: passages.headings,
      text: passages.text,
      cosine: distance ? sql<number | null>`-(${distance})` : sql<null>`null`,
    })
    .from(passages)
    .innerJoin(documents, and(eq(documents.id, passages.documentId), eq(documents.status, "ready")))
    .leftJoin(passageVectors, and(eq(passageId, passages.id), isComparable))
    .where(inArray(passages.id, [...keywordIds, ...nearest.map((row) => row.passageId)]))
    .orderBy(passages.id);
}
