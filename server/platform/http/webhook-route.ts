import type { FastifyInstance } from "fastify";
import type { Platform } from "../platform";
import { toFailure } from "./failure";

export interface Delivery {
  /** Exactly as sent, since that is what a provider signs. */
  body: Buffer;
  header: (name: string) => string;
  params: Record<string, string>;
}

/** A provider's POST. It is answered 200 once `handle` has stored what it needs, unless that sends a browser on. */
export interface WebhookRoute {
  url: string;
  /** In bytes, where one megabyte is too little. */
  bodyLimit?: number;
  handle: (
    platform: Platform,
    delivery: Delivery,
  ) => Promise<{ redirect: string } | { xml: string } | void>;
}

export async function serveWebhooks(
  scope: FastifyInstance,
  routes: WebhookRoute[],
  platform: Platform,
) {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) =>
    done(null, body),
  );
  scope.setErrorHandler((err: Error, _request, reply) => {
    const { status, ...failure } = toFailure(err, 1);
    if (status === 500) platform.log.error({ err }, "A webhook failed");
    return reply.status(status).send(failure);
  });

  for (const { url, bodyLimit, handle } of routes) {
    scope.post<{ Params: Record<string, string>; Body: Buffer | undefined }>(
      url,
      { bodyLimit },
      async ({ body, headers, params }, reply) => {
        const next = await handle(platform, {
          body: body ?? Buffer.alloc(0),
          params,
          header: (name) => headers[name]?.toString() ?? "",
        });
        if (next && "xml" in next) return reply.type("text/xml").send(next.xml);
        return next ? reply.redirect(next.redirect, 303) : { error: false, result: null };
      },
    );
  }
}
