import { desc, type SQL, sql } from "drizzle-orm";
import { documents } from "@/server/features/brain/tables";
import type { PageText } from "@/server/features/sources/business/read-texts";
import type { Db } from "@/server/platform/database/database";
import { MOST_PAGES_REVIEWED } from "@/shared/contracts/review";

const MOST_CHARACTERS_READ = 100_000;

/** The newest of these documents, each as far as a review reads it. */
export async function readDocuments(db: Db, which: SQL | undefined) {
  const rows = await db
    .select({
      documentId: documents.id,
      title: documents.title,
      url: documents.sourceUrl,
      text: sql<string>`left(${documents.text}, ${MOST_CHARACTERS_READ + 1}::int)`,
    })
    .from(documents)
    .where(which)
    .orderBy(desc(documents.updatedAt), documents.id)
    .limit(MOST_PAGES_REVIEWED + 1);
  const pages = rows
    .slice(0, MOST_PAGES_REVIEWED)
    .map((row): PageText => ({ ...row, url: row.url ?? undefined }));
  return { pages, hasMore: rows.length > pages.length };
}

/** Cut at a line's end, since half of a price is another price. */
export const asFarAsRead = (page: PageText): PageText =>
  page.text.length > MOST_CHARACTERS_READ
    ? { ...page, text: page.text.slice(0, page.text.lastIndexOf("\n", MOST_CHARACTERS_READ) + 1) }
    : page;
