// Indexing the pages of a large import, against embedding their passages and nothing else.
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { learnExamples } from "@/server/features/answering/understand/intents";
import { embedding } from "@/server/features/brain/model/embedding";
import { storeDocument } from "@/server/features/brain/save-document";
import { documents, passages } from "@/server/features/brain/tables";
import { withContext } from "@/server/features/brain/text/passages";
import { sections } from "./answers/sections";
import { teach, withServer } from "./answers/teach";
import { reportMedianRun, RUNS, timed } from "./measure";

const PAGES = 500;

const runs: [number, number][] = [];
while (runs.length < RUNS) {
  await withServer(async (platform) => {
    const { db, transact } = platform;
    const { agentId } = await teach(platform, [{ id: "", title: "Home", text: "Welcome." }]);
    const model = await platform.service(embedding).within(0);
    if (model.mode !== "meaning") throw new Error("The benchmark needs the embedding model.");
    await learnExamples(model.embedder);

    // As an import saves them: a page to a transaction, while the first are being indexed.
    const indexingMs = await timed(async () => {
      for (let page = 0; page < PAGES; page++) {
        const parts = sections(page * 5, 5).map(({ title, text }) => `## ${title}\n\n${text}`);
        const input = { agentId, documentTitle: `Page ${page}`, textContent: parts.join("\n\n") };
        await transact((tx) => storeDocument(tx, "page", input));
      }
      while (await db.$count(documents, eq(documents.status, "processing"))) await sleep(200);
    });
    const stored = await db
      .select()
      .from(passages)
      .innerJoin(documents, eq(documents.id, passages.documentId));
    const embeddingMs = await timed(async () => {
      for (const row of stored)
        await model.embedder.embed(withContext(row.documents.title, row.passages));
    });
    runs.push([indexingMs, embeddingMs]);
  });
}
reportMedianRun(`Indexing ${PAGES} pages`, runs, 1.3);
