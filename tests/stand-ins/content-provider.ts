import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** Serves a provider's stand-in on a free loopback port. */
export async function serveStandIn(
  answer: (request: Request, url: URL) => Response | Promise<Response>,
) {
  const server = createServer((incoming, outgoing) => {
    void buffer(incoming).then(async (body) => {
      const url = new URL(incoming.url ?? "", `http://${incoming.headers.host}`);
      const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [
        name,
        String(value),
      ]);
      const request = new Request(url, {
        method: incoming.method,
        headers,
        body: body.length > 0 ? body : null,
      });
      const response = await answer(request, url);
      outgoing
        .writeHead(response.status, Object.fromEntries(response.headers))
        .end(Buffer.from(await response.arrayBuffer()));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { host, url: `http://${host}`, close };
}

export const refusal = (status: number, message: string) =>
  Response.json({ error: { message } }, { status });
