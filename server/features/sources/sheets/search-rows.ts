import { and, desc, eq, sql } from "drizzle-orm";
import { requireAgent } from "@/server/features/agents/find-agent";
import { agents } from "@/server/features/agents/tables";
import { documents, passages } from "@/server/features/brain/tables";
import type { Member } from "@/server/platform/actor";
import type { Db } from "@/server/platform/database/database";

const MOST_ROWS = 20;
const MOST_PASSAGES = 200;

/** Rows that hold the most of the query's words, each with its column names. */
export async function searchRows(
  db: Db,
  actor: Member,
  { agentId, query }: { agentId?: string; query: string },
) {
  if (agentId) await requireAgent(db, actor, agentId);
  const words = [...new Set(query.toLowerCase().match(/[\p{L}\p{N}]+/gu))];
  if (words.length === 0) return [];

  const hits = sql.join(
    words.map((word) => sql`(${passages.text} ilike ${`%${word}%`})::int`),
    sql` + `,
  );
  const found = await db
    .select({ documentId: documents.id, documentTitle: documents.title, text: passages.text })
    .from(passages)
    .innerJoin(documents, eq(documents.id, passages.documentId))
    .innerJoin(agents, eq(agents.id, documents.agentId))
    .where(
      and(
        eq(agents.teamId, actor.teamId),
        agentId ? eq(agents.id, agentId) : undefined,
        eq(documents.kind, "sheet"),
        sql`${hits} > 0`,
      ),
    )
    .orderBy(desc(sql`(${hits})`), passages.id)
    .limit(MOST_PASSAGES);

  const score = ({ text }: { text: string }) =>
    words.filter((word) => text.toLowerCase().includes(word)).length;
  return found
    .flatMap((passage) => passage.text.split("\n").map((text) => ({ ...passage, text })))
    .filter(score)
    .toSorted((a, b) => score(b) - score(a))
    .slice(0, MOST_ROWS);
}
