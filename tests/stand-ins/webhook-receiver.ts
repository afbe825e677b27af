import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** Keeps what is posted to each path, and answers with that path's status in `statuses`, or 200. */
export async function startWebhookReceiver() {
  const posts: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const statuses = new Map<string, number>();
  async function receive(request: IncomingMessage, response: ServerResponse) {
    const { url: path = "", headers } = request;
    posts.push({ path, headers, body: await text(request) });
    response.writeHead(statuses.get(path) ?? 200).end();
  }
  const server = createServer((request, response) => void receive(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, posts, statuses, stop: () => server.close().closeAllConnections() };
}
