import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer({ MODEL_SOURCE: "none" });

/** The suite cannot send a key, so this adds one and passes all else on, the Host header too. */
async function withKey(key: string) {
  const proxy = createServer((asked, reply) => {
    const headers = { ...asked.headers, authorization: `Bearer ${key}` };
    const onward = request(`${server.url}/mcp`, { method: asked.method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    asked.pipe(onward.on("error", () => reply.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`;
}

async function runSuite(url: string, version: string) {
  const folder = await mkdtemp(join(tmpdir(), "frontdesk-conformance-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const suite = "node_modules/@modelcontextprotocol/conformance/dist/index.js";
  const options = ["--url", url, "--suite", "all", "--spec-version", version, "-o", folder];
  const preload = ["--import", "./tests/support/without-glob-sync.js"];
  // It exits with 1, for the scenarios that do not apply.
  await once(
    spawn(process.execPath, [...preload, suite, "server", ...options], {
      stdio: ["ignore", "ignore", "inherit"],
    }),
    "exit",
  );
  const runs = await readdir(folder);
  return async (scenario: string): Promise<{ id: string; status: string }[]> => {
    const run = runs.find((name) => name.startsWith(`server-${scenario}-20`));
    return JSON.parse(await readFile(join(folder, String(run), "checks.json"), "utf8"));
  };
}

/** How many checks pass. The other scenarios call the suite's own sample tools, or need prompts, resources or sessions. */
const PASSES = {
  "2025-11-25": { "server-initialize": 2, ping: 2, "tools-list": 3, "dns-rebinding-protection": 2 },
  "2026-07-28": {
    "server-stateless": 24,
    "tools-list": 4,
    "http-header-validation": 14,
    "dns-rebinding-protection": 2,
    "server-sse-multiple-streams": 1,
    caching: 4,
  },
};

/** Four need sample tools, and three list prompts and resources, which are not offered. */
const CANNOT_APPLY = new Set([
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
  "sep-2549-prompts-list-caching-hints",
  "sep-2549-resources-list-caching-hints",
  "sep-2549-resources-templates-list-caching-hints",
]);

describe.each(["visitor", "owner"])("the %s's endpoint", (who) => {
  test.each(Object.entries(PASSES))("conforms to %s", async (version, passes) => {
    const { owner, username } = await server.business();
    const url = who === "owner" ? await withKey(owner.token) : `${server.url}/mcp/${username}`;
    const checksOf = await runSuite(url, version);

    for (const [scenario, passed] of Object.entries(passes)) {
      const checks = await checksOf(scenario);
      expect({
        scenario,
        passed: checks.filter(({ status }) => status === "SUCCESS").length,
        faults: checks.filter(
          ({ id, status }) => /FAILURE|WARNING/.test(status) && !CANNOT_APPLY.has(id),
        ),
      }).toEqual({ scenario, passed, faults: [] });
    }
  });
});
