import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from "fastify";
import { AppError } from "@/shared/contracts/errors";
import type { Platform } from "../platform";

export type RawRequest = FastifyRequest<{ Params: Record<string, string> }>;

/** Neither a call nor a page: a feed, a file, a provider's return. It admits its own callers. */
export interface RawRoute {
  /** A Fastify route pattern. */
  url: string;
  /** GET by default. It reads any body itself, from `request.raw`. */
  methods?: HTTPMethods[];
  handle: (platform: Platform, request: RawRequest, reply: FastifyReply) => Promise<unknown>;
}

/** A thrown `AppError` is sent as plain text, with its status. */
export async function serveRawRoutes(
  scope: FastifyInstance,
  routes: RawRoute[],
  platform: Platform,
) {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", (_request, _body, done) => done(null));

  for (const { url, methods = ["GET"], handle } of routes) {
    scope.route<{ Params: Record<string, string> }>({
      method: methods,
      url,
      async handler(request, reply) {
        try {
          return await handle(platform, request, reply);
        } catch (error) {
          if (!(error instanceof AppError)) throw error;
          return reply.status(error.status).type("text/plain; charset=utf-8").send(error.message);
        }
      },
    });
  }
}
