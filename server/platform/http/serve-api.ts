import cors from "@fastify/cors";
import multipart from "@fastify/multipart";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { version } from "@/package.json";
import { notFound } from "@/shared/contracts/errors";
import { healthContract } from "@/shared/contracts/health";
import type { Actor } from "../actor";
import { invoke } from "../calls/invoke";
import { route, type Route } from "../calls/route";
import { MEGABYTE } from "../config/config";
import { diskFull, isDiskTooFull } from "../disk";
import type { Platform } from "../platform";
import { admitCaller, type Authenticate } from "./access";
import { toFailure } from "./failure";
import { readInput } from "./input";
import { describeApi } from "./openapi";
import { withForm } from "./uploads";

/** JSON's escapes and the envelope's base64 make a body larger than the text that it carries. */
export const ENCODING_ALLOWANCE = 3;

const healthRoute = route(healthContract, async ({ db, config, secrets }) => {
  await db.execute("select 1");
  const { installationId } = secrets;
  return {
    product: "ai-frontdesk" as const,
    version,
    publicUrl: config.PUBLIC_URL,
    installationId,
  };
});

function serveRoute(
  api: FastifyInstance,
  served: Route,
  platform: Platform,
  authenticate: Authenticate,
) {
  const { contract } = served;
  const arrivals = new WeakMap<FastifyRequest, { askedAt: Date; actor: Actor | null }>();
  const limitMb = contract.takesDocument ? platform.config.LIMIT_DOCUMENT_MB : 1;

  api.route({
    method: contract.method,
    url: `/${contract.path}`,
    bodyLimit: limitMb * MEGABYTE * (contract.takesDocument ? ENCODING_ALLOWANCE : 1),
    // Before the body is read, so that a stranger cannot make us hold a large one.
    async onRequest(request) {
      if (contract.method === "POST" && isDiskTooFull(platform.config)) throw diskFull();
      arrivals.set(request, {
        askedAt: platform.now(),
        actor: await admitCaller(request, contract, platform, authenticate),
      });
    },
    errorHandler(error, _request, reply) {
      const { status, ...failure } = toFailure(error, limitMb);
      if ([500, 503, 507].includes(status))
        platform.log.error({ err: error, call: contract.path }, "A call failed");
      void reply.status(status).send(failure);
    },
    async handler(request, reply) {
      const { askedAt, actor = null } = arrivals.get(request) ?? {};
      const source = { ip: request.ip, hostname: request.hostname, http: { request, reply } };
      const answer = await withForm(request, contract, platform, (form) =>
        invoke(served, actor, readInput(request, form, actor, platform), {
          platform,
          source,
          askedAt,
        }),
      );
      return { error: false, ...answer };
    },
  });
}

/** Everything under `/api`. */
export async function serveApi(
  api: FastifyInstance,
  featureRoutes: Route[],
  platform: Platform,
  authenticate: Authenticate,
) {
  const routes = [healthRoute, ...featureRoutes];

  // Any origin may call with a token. Browsers never share a reply to a cookie under "*".
  await api.register(cors, {
    origin: "*",
    methods: ["GET", "POST", "DELETE"],
    exposedHeaders: ["Server-Time"],
    maxAge: 7200,
  });
  await api.register(multipart);
  api.addHook("onSend", async (_request, reply) => {
    void reply.headers({ "Server-Time": platform.now().getTime(), "Cache-Control": "no-store" });
  });

  for (const each of routes) serveRoute(api, each, platform, authenticate);

  let described: { publicUrl: string; api: object } | undefined;
  api.get("/openapi.json", async () => {
    const publicUrl = platform.config.PUBLIC_URL;
    if (described?.publicUrl !== publicUrl)
      described = {
        publicUrl,
        api: describeApi(
          routes.map(({ contract }) => contract),
          publicUrl,
        ),
      };
    return described.api;
  });
  api.all("/*", async (_request, reply) => {
    const { status, ...failure } = toFailure(notFound("call"), 1);
    return reply.status(status).send(failure);
  });
}
