import { readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "@/tests/support/installation";
import { installProduct } from "@/tests/support/product";

const LOADED_ON_FIRST_USE = `
  ai @ai-sdk ollama-ai-provider-v2 stripe viem @aws-sdk web-push
  nodemailer imapflow mailparser @modelcontextprotocol prom-client tar
  sharp jsdom mammoth unpdf jschardet tesseract.js ical.js rrule
`
  .trim()
  .split(/\s+/);

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** A built file stands for the sources in it, since some packages are built in. */
const withSources = (url: string): string[] =>
  /\/dist\/server\/(assets\/)?[^/]+\.js$/.test(url) && !/node_modules|rolldown-runtime/.test(url)
    ? readJson(`${fileURLToPath(url)}.map`).sources
    : [url];

test("starting the server loads no provider's SDK and no reader, in any thread", async () => {
  // V8 writes there every script that each thread has loaded.
  const reports = await scratchFolder();
  onTestFinished(() => rm(reports, { recursive: true }));
  const product = await installProduct({ NODE_V8_COVERAGE: reports, MODEL_SOURCE: "none" });
  onTestFinished(product.remove);
  await product.start();
  await product.stop();

  const files = readdirSync(reports)
    .flatMap((report) => readJson(join(reports, report)).result)
    .flatMap(({ url }) => withSources(url));
  const isLoaded = (name: string) => files.some((file) => file.includes(`node_modules/${name}/`));
  expect(isLoaded("fastify")).toBe(true);
  expect(LOADED_ON_FIRST_USE.filter(isLoaded)).toEqual([]);
});
