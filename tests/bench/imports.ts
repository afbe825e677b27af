// What a large import costs the visitors who chat meanwhile, and how its own time grows.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@/shared/client/client";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { testChatContract } from "@/shared/contracts/answering";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import { getSiteImportContract, importSiteContract } from "@/shared/contracts/sources/pages";
import { freePort } from "@/tests/support/installation";
import { installProduct } from "@/tests/support/product";
import { questions, sections, texts } from "./answers/sections";
import { percentile, reportRatio, timed } from "./measure";

const PAGES = 500;
const GAP_MS = 200;

const sitePort = await freePort();
const site = createServer(({ url = "" }, response) => {
  const page = url === "/" ? 0 : Number(/^\/page-(\d+)$/.exec(url)?.[1]);
  if (Number.isNaN(page)) return void response.writeHead(404).end();
  const body = sections(page * 5, 5).map(({ title, text }) => `<h2>${title}</h2><p>${text}</p>`);
  const links = [1, 2, 3].map((n) => `<a href="/page-${page * 3 + n}">More</a>`);
  response.setHeader("content-type", "text/html; charset=utf-8");
  response.end(
    `<title>Page ${page}</title><nav>${links.join("")}</nav><main><h1>Page ${page}</h1>${body.join("")}</main>`,
  );
}).listen(sitePort, "127.0.0.1");

const product = await installProduct({ ALLOWED_PRIVATE_HOSTS: "127.0.0.1" });
try {
  await product.start();
  const token = await product.run("api-key", "owner@example.com");
  const api = createClient({ baseUrl: product.url, credentials: { token } });
  const newAgent = async () => (await api.call(createAgentContract, { name: "Desk" })).agentId;
  const isIndexed = async (agentId: string) =>
    (await api.all(listDocumentsContract, { agentId })).every(({ status }) => status === "ready");

  async function learn(agentId: string, textContent: string) {
    await api.call(addDocumentContract, { agentId, documentTitle: "Notes", textContent });
    while (!(await isIndexed(agentId))) await sleep(100);
  }

  // The agent that is asked is the one that imports, so its search index keeps changing.
  const agentId = await newAgent();
  await learn(agentId, texts.join("\n\n"));
  async function askUntil(isOver: (asked: number) => Promise<boolean>) {
    const times: number[] = [];
    while (times.length % 10 > 0 || !(await isOver(times.length))) {
      const { question } = questions[times.length % questions.length];
      times.push(await timed(() => api.call(testChatContract, { agentId, question })));
      await sleep(GAP_MS);
    }
    return percentile(times, 0.95);
  }
  // The first time round, statements are embedded and example phrases learned.
  for (const { question } of questions) await api.call(testChatContract, { agentId, question });
  const idle = await askUntil(async (asked) => asked >= 100);
  await api.call(importSiteContract, {
    agentId,
    webUrl: `http://127.0.0.1:${sitePort}`,
    maxPages: PAGES,
  });
  const progress = () => api.call(getSiteImportContract, { agentId });
  const busy = await askUntil(
    async () => (await progress())?.status !== "running" && isIndexed(agentId),
  );
  reportRatio(`Answer during an import of ${(await progress())?.read} pages, p95`, busy, idle, 5);

  const timeToLearn = async (count: number) => {
    const [learner, text] = [
      await newAgent(),
      sections(0, count).map((each) => `## ${each.title}\n\n${each.text}`),
    ];
    return timed(() => learn(learner, text.join("\n\n")));
  };
  const few = await timeToLearn(200);
  reportRatio("Importing 2,000 sections against 200", await timeToLearn(2000), few, 12);
} finally {
  await product.remove();
  site.close().closeAllConnections();
}
