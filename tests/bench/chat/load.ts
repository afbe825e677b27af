import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { createClient } from "@/shared/client/client";
import { createAgentContract, startVisitContract } from "@/shared/contracts/agents/agents";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import { replyContract, sendMessageContract } from "@/shared/contracts/conversations/conversations";
import { POTTERY_TEXT } from "@/tests/fixtures/pottery";
import { freePort } from "@/tests/support/installation";
import type { Product } from "@/tests/support/product";
import { questions } from "./questions";

const VISITORS = 1000;
const WARM_UP_SECONDS = 5;
const SECONDS = 20;

async function connect(url: string, auth: object) {
  const socket = io(url, { transports: ["websocket"], forceNew: true, auth });
  await new Promise<void>((done, fail) => socket.once("connect", done).once("connect_error", fail));
  return socket;
}

type Socket = Awaited<ReturnType<typeof connect>>;

interface Crowd {
  owner: Socket;
  visitors: { socket: Socket; send: (messageId: string, content: string) => unknown }[];
}

/**
 * Each message's time from a visitor to the owner's socket and, if it `isAnswered`, until the reply
 * reaches that visitor. They leave on a clock, answered or not.
 */
export async function timeMessages(
  { owner, visitors }: Crowd,
  { aSecond = 50, isAnswered = false } = {},
) {
  const sentAt = new Map<string, number>();
  const [toOwner, toVisitor]: number[][] = [[], []];
  const note = ({ messageId }: { messageId: string }) => {
    const start = sentAt.get(messageId);
    if (start) toOwner.push(performance.now() - start);
  };
  owner.on("chatUpdated", note);

  function awaitReply(socket: Socket, start: number) {
    socket.on("chatUpdated", ({ sender }) => {
      if (sender !== "agent") return;
      toVisitor.push(performance.now() - start);
      socket.off("chatUpdated");
    });
  }

  const start = performance.now();
  const sending = [];
  for (let count = 0; count < (WARM_UP_SECONDS + SECONDS) * aSecond; count++) {
    await sleep(Math.max(0, start + (count * 1000) / aSecond - performance.now()));
    const messageId = randomUUID();
    const { socket, send } = visitors[count % visitors.length];
    if (count >= WARM_UP_SECONDS * aSecond) {
      sentAt.set(messageId, performance.now());
      if (isAnswered) awaitReply(socket, performance.now());
    }
    // A failure shows below, as a message that never arrived.
    sending.push(Promise.allSettled([send(messageId, questions[count % questions.length])]));
  }
  await Promise.all(sending);
  const countMissing = () => sentAt.size - (isAnswered ? toVisitor : toOwner).length;
  for (let wait = 0; wait < 600 && countMissing() > 0; wait++) await sleep(100);
  owner.off("chatUpdated", note);
  if (countMissing() > 0) throw new Error(`${countMissing()} messages never arrived.`);
  return { toOwner, toVisitor };
}

/** `store` names its database: a `DATABASE_URL`, or the `DATA_DIR` of an embedded one. */
export async function gatherAtRelay(store: Record<string, string>, count = VISITORS) {
  const PORT = String(await freePort());
  const args = ["-c", "vitest.config.ts", "tests/bench/chat/bare-relay.ts"];
  const relay = spawn("node_modules/.bin/vite-node", args, {
    env: { PATH: process.env.PATH, ...store, PORT },
  });
  await new Promise((ready, fail) => {
    relay.stdout.once("data", ready);
    relay.stderr.pipe(process.stderr);
    relay.once("exit", () => fail(new Error("The relay did not start.")));
  });
  const owner = await connect(`http://127.0.0.1:${PORT}`, { isOwner: true });
  const sockets: Socket[] = [];
  while (sockets.length < count) sockets.push(await connect(`http://127.0.0.1:${PORT}`, {}));
  return {
    owner,
    visitors: sockets.map((socket) => ({
      socket,
      send: (messageId: string, content: string) => socket.emit("send", { messageId, content }),
    })),
    leave() {
      for (const socket of [owner, ...sockets]) socket.disconnect();
      relay.kill();
    },
  };
}

/** Each visitor has a socket and a conversation, and sends as the chat page does. */
export async function gatherAtProduct({ url, run }: Product, count = VISITORS) {
  const token = await run("api-key", "owner@example.com");
  const api = createClient({ baseUrl: url, credentials: { token } });
  const { agentId } = await api.call(createAgentContract, { name: "Harbour Pottery" });
  await api.call(addDocumentContract, {
    agentId,
    documentTitle: "Visiting",
    textContent: POTTERY_TEXT,
  });
  while ((await api.all(listDocumentsContract, { agentId }))[0]?.status !== "ready")
    await sleep(200);

  async function arrive() {
    const credentials = await createClient({ baseUrl: url }).call(startVisitContract, { agentId });
    const client = createClient({ baseUrl: url, credentials });
    const conversationId = randomUUID();
    const first = { agentId, conversationId, messageId: randomUUID(), content: "Hello" };
    await client.call(sendMessageContract, first);
    const socket = await connect(url, client.handshake());
    const send = (messageId: string, content: string) =>
      socket.emitWithAck("call", sendMessageContract.path, { ...first, messageId, content });
    return { conversationId, send, socket };
  }
  const visitors: Awaited<ReturnType<typeof arrive>>[] = [];
  while (visitors.length < count) visitors.push(await arrive());
  const owner = await connect(url, { token });

  return {
    agentId,
    owner,
    visitors,
    async takeAllOver() {
      for (const { conversationId } of visitors)
        await api.call(replyContract, {
          conversationId,
          messageId: randomUUID(),
          content: "Hello!",
        });
    },
    leave() {
      for (const socket of [owner, ...visitors.map((visitor) => visitor.socket)])
        socket.disconnect();
    },
  };
}
