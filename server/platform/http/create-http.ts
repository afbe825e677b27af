import { join } from "node:path";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import fastify, { type FastifyReply, type FastifyRequest } from "fastify";
import type { Feature } from "../feature";
import { packagePaths } from "../paths";
import type { Platform } from "../platform";
import type { Authenticate } from "./access";
import { NO_SUCH_PAGE, type PageReply, sendPage } from "./pages";
import { serveRawRoutes } from "./raw-route";
import { serveApi } from "./serve-api";
import { serveWebhooks } from "./webhook-route";

/** The API, the pages and their assets, on one port. */
export async function createHttp(
  platform: Platform,
  features: Feature[],
  authenticate: Authenticate,
) {
  const { TRUST_PROXY, isHttps } = platform.config;
  const http = fastify({
    trustProxy: TRUST_PROXY.length > 0 && TRUST_PROXY,
    routerOptions: { ignoreTrailingSlash: true },
  });

  await http.register(cookie);
  await http.register(helmet, {
    // Each kind of page sets its own policy. Nothing else that we serve may load or run anything.
    contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'none'"] } },
    xFrameOptions: false,
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: false,
  });

  const routes = features.flatMap((feature) => feature.routes ?? []);
  await http.register((api) => serveApi(api, routes, platform, authenticate), { prefix: "/api" });

  const webhooks = features.flatMap((feature) => feature.webhooks ?? []);
  await http.register((scope) => serveWebhooks(scope, webhooks, platform));

  // Asset names hold a hash of their content.
  await http.register(staticFiles, {
    root: join(packagePaths.dashboard, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
  });

  async function servePage(request: FastifyRequest, reply: FastifyReply, rendered: PageReply) {
    let page = rendered;
    for (const { filterPage } of features)
      page = (await filterPage?.(platform, request, page)) ?? page;
    return sendPage(reply, page);
  }

  for (const { url, render } of features.flatMap((feature) => feature.pages ?? [])) {
    http.get<{ Params: Record<string, string> }>(url, async (request, reply) =>
      servePage(request, reply, await render(platform, request.params)),
    );
  }
  http.setNotFoundHandler((request, reply) => servePage(request, reply, NO_SUCH_PAGE));
  http.setErrorHandler((err, _request, reply) => {
    platform.log.error({ err }, "A page failed");
    return reply.status(500).type("text/plain").send("Something went wrong. Please try again.");
  });

  // After the error handler, which a scope inherits only if it is already set.
  const rawRoutes = features.flatMap((feature) => feature.rawRoutes ?? []);
  await http.register((scope) => serveRawRoutes(scope, rawRoutes, platform));
  return http;
}
