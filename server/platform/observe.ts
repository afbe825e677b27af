// What an operator can watch: a log line for each request, and Prometheus's figures.
import type { FastifyInstance } from "fastify";
import type { OpenPlatform } from "./open-platform";
import { isSameSecret } from "./secrets";

async function openMetrics({ sockets: { io }, queue }: OpenPlatform) {
  const { Gauge, Histogram, Registry, collectDefaultMetrics } = await import("prom-client");
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: "frontdesk_request_seconds",
    help: "Time taken to answer, by route and status",
    labelNames: ["route", "status"],
    buckets: [0.01, 0.05, 0.25, 1, 5],
    registers,
  });
  const sockets = new Gauge({
    name: "frontdesk_sockets",
    help: "Sockets connected to this server",
    registers,
  });
  const jobs = new Gauge({
    name: "frontdesk_jobs",
    help: "Jobs of all servers that are due, running, to be retried, or given up on",
    labelNames: ["job", "state"],
    registers,
  });

  async function read() {
    sockets.set(io.engine.clientsCount);
    jobs.reset();
    // The other figures matter most when the database is down.
    for (const { count, ...labels } of await queue.backlog().catch(() => []))
      jobs.set(labels, count);
    return registry.metrics();
  }
  return { requests, read, contentType: registry.contentType };
}

export async function observe(http: FastifyInstance, opened: OpenPlatform) {
  const { log, config } = opened.platform;
  const metrics = config.METRICS_TOKEN ? await openMetrics(opened) : undefined;

  http.addHook("onResponse", async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    // The pattern, never the address: an address can hold a token or a search.
    const labels = { route: `${method} ${routeOptions.url ?? "unknown"}`, status: statusCode };
    log.info({ ...labels, ms: Math.round(elapsedTime) }, "A request was answered");
    metrics?.requests.observe(labels, elapsedTime / 1000);
  });

  http.get("/metrics", async ({ headers }, reply) => {
    if (!metrics) return reply.status(404).send("Set METRICS_TOKEN to turn metrics on.");
    if (!isSameSecret(headers.authorization ?? "", `Bearer ${config.METRICS_TOKEN}`))
      return reply.status(401).send("Send METRICS_TOKEN as a bearer token.");
    return reply.type(metrics.contentType).send(await metrics.read());
  });
}
