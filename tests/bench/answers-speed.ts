// A whole built-in turn's median time against its floor, which is embedding the question and one exact scan.
import { sql } from "drizzle-orm";
import { requirePublicAgent } from "@/server/features/agents/find-agent";
import { tryQuestion } from "@/server/features/answering/test-chat";
import { learnExamples } from "@/server/features/answering/understand/intents";
import { changeBrain } from "@/server/features/brain/change-brain";
import { embedding } from "@/server/features/brain/model/embedding";
import { findNearest } from "@/server/features/brain/search/find-candidates";
import type { Platform } from "@/server/platform/platform";
import { FITTED_PAGES, readBusinesses } from "./answers/businesses";
import { teach, withServer } from "./answers/teach";
import { percentile, reportMedianRun, RUNS, timed } from "./measure";

const businesses = readBusinesses(FITTED_PAGES);
const questions = businesses.flatMap((business) => business.questions);

/** Copies the documents with their vectors, since embedding 20,000 passages takes minutes. */
const multiply = (platform: Platform, agentId: string, times: number) =>
  platform.transact((tx) =>
    changeBrain(tx, agentId, () =>
      tx.execute(sql`
        with copies as materialized (
          select id as original, gen_random_uuid() as id from documents, generate_series(2, ${times}::int)
        ), new_documents as (
          insert into documents (id, agent_id, kind, title, text, size, status, created_at, updated_at)
          select c.id, agent_id, kind, title, text, size, status, created_at, updated_at
          from copies c join documents d on d.id = c.original
        ), new_passages as (
          insert into passages (agent_id, document_id, position, headings, text)
          select agent_id, c.id, position, headings, text
          from copies c join passages p on p.document_id = c.original
          returning id, document_id, position
        )
        insert into passage_vectors (passage_id, agent_id, model, embedding)
        select n.id, v.agent_id, model, embedding
        from new_passages n join copies c on c.id = n.document_id
        join passages p on p.document_id = c.original and p.position = n.position
        join passage_vectors v on v.passage_id = p.id`),
    ),
  );

await withServer(async (platform) => {
  const { agentId } = await teach(
    platform,
    businesses.flatMap(({ documents }) => documents),
  );
  const model = await platform.service(embedding).within(0);
  if (model.mode !== "meaning") throw new Error("The benchmark needs the embedding model.");
  const { embedder } = model;

  const agent = await requirePublicAgent(platform.db, agentId);
  await learnExamples(embedder);

  for (const times of [41, 10]) {
    await multiply(platform, agentId, times);
    const runs: [number, number][] = [];
    // Each run has questions of its own, since a statement is embedded when it is first needed.
    while (runs.length < RUNS) {
      const [floors, turns]: number[][] = [[], []];
      for (const { question } of questions.filter((_, at) => at % RUNS === runs.length)) {
        const search = async () =>
          findNearest(platform.db, agentId, {
            model: embedder.name,
            question: await embedder.embed(question),
          });
        floors.push(await timed(search));
        turns.push(
          await timed(() => tryQuestion({ platform, agent, question, history: [] }, "test")),
        );
      }
      runs.push([percentile(turns, 0.5), percentile(floors, 0.5)]);
    }
    const size = await platform.db.$count(sql`passages`);
    reportMedianRun(`A whole built-in turn among ${size} passages, median`, runs, 3);
  }
});
