// One conversation, on every channel, against the built server.
import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { channels } from "@/server/features/channels/registry";
import { createClient } from "@/shared/client/client";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import { channelThreadContract, resendContract } from "@/shared/contracts/channels";
import {
  handBackContract,
  listConversationsContract,
  listMessagesContract,
  replyContract,
} from "@/shared/contracts/conversations/conversations";
import { listBookingsContract } from "@/shared/contracts/scheduling/bookings";
import { saveCalendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { DAY_MS } from "@/shared/time/time";
import { POTTERY_TEXT } from "@/tests/fixtures/pottery";
import { everyDay } from "@/tests/support/diary";
import { installProduct, type Product } from "@/tests/support/product";
import { newEmail } from "@/tests/support/test-server";
import type { Customer, Row } from "./row";

const rows = Object.entries(
  import.meta.glob<Row>("./rows/*.ts", { eager: true, import: "default" }),
).map(([path, start]) => ({ kind: path.slice("./rows/".length, -".ts".length), start }));
const providers = {} as Record<string, Awaited<ReturnType<Row>>>;
let product: Product;

beforeAll(async () => {
  for (const { kind, start } of rows) providers[kind] = await start();
  const envs = Object.values(providers).map(({ env }) => env);
  const hosts = envs.flatMap((env) => env.ALLOWED_PRIVATE_HOSTS ?? []).join();
  product = await installProduct(Object.assign({}, ...envs, { ALLOWED_PRIVATE_HOSTS: hosts }));
  await product.start();
});
afterAll(async () => {
  await product.remove();
  for (const provider of Object.values(providers)) await provider.close();
});

/** Longer than the agent's safety net, which answers after a crash. */
const until = <T>(read: () => T | Promise<T>) =>
  vi.waitUntil(read, { timeout: 60_000, interval: 100 });

const inDays = (days: number) => new Date(Date.now() + days * DAY_MS);
const sayDate = (date: Date) =>
  date.toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

async function openStudio() {
  const token = await product.ask("api-key", newEmail());
  const owner = createClient({ baseUrl: product.url, credentials: { token } });
  const { agentId } = await owner.call(createAgentContract, { name: "Harbour Pottery" });
  await owner.call(addDocumentContract, {
    agentId,
    documentTitle: "Visiting",
    textContent: POTTERY_TEXT,
  });
  await owner.call(saveCalendarSettingsContract, {
    agentId,
    availability: everyDay("09:00", "12:00"),
  });
  await owner.call(createEventTypeContract, {
    agentId,
    title: "Lesson",
    meetingDuration: 60,
    bufferTime: 0,
  });
  await until(
    async () => (await owner.all(listDocumentsContract, { agentId }))[0].status !== "processing",
  );
  return { owner, agentId };
}

/** Acts as a customer does: waits for each reply, and taps a button or types its number. */
function converse(customer: Customer) {
  let read = 0;
  const next = async () => {
    const message = await until(async () => (await customer.inbox())[read]);
    read += 1;
    return message;
  };
  const say = async (text: string) => {
    await customer.write(text);
    return next();
  };
  async function pick({ text, buttons = [] }: Awaited<ReturnType<typeof next>>, wanted: RegExp) {
    const label = buttons.find((each) => wanted.test(each));
    const line = text.split("\n").find((each) => /^\d+\. /.test(each) && wanted.test(each));
    await (label ? customer.tap?.(label) : customer.write(String(Number.parseInt(String(line)))));
    let reply = await next();
    if (reply.text.includes("What name")) reply = await say("Sam Reed");
    return reply.text.includes("What e-mail") ? say(customer.email) : reply;
  }
  return { next, say, pick, unread: async () => (await customer.inbox()).slice(read) };
}

test("every channel has a row", () => {
  expect(rows.map(({ kind }) => kind).sort()).toEqual(
    ["web", ...channels.map(({ kind }) => kind)].sort(),
  );
});

test.each(rows)(
  "$kind: ask, book, move, take over and hand back, once each",
  { timeout: 240_000 },
  async ({ kind }) => {
    const { owner, agentId } = await openStudio();
    const customer = await providers[kind].connect(owner, agentId);
    const { next, say, pick, unread } = converse(customer);
    const starts = async () =>
      (await owner.all(listBookingsContract, { agentId })).map(({ start }) => start);
    const at = (date: Date, clock: string) => `${date.toISOString().slice(0, 10)}T${clock}:00.000Z`;

    expect((await say("Where can I park my car?")).text).toMatch(/park/i);
    const [{ conversationId }] = await owner.all(listConversationsContract, { agentId });
    const key = { conversationId };
    const written = async () =>
      (await owner.all(listMessagesContract, key)).flatMap(({ sender, content }) =>
        sender === "visitor" ? content : [],
      );

    const [first, second] = [inDays(3), inDays(5)];
    const booked = await pick(
      await say(`Can I book a lesson on ${sayDate(first)} at 10am?`),
      /10:00/,
    );
    expect(booked.text).toContain("You're booked");
    expect(await starts()).toEqual([at(first, "10:00")]);
    await customer.repeatAll();

    const moved = await pick(
      await say(`I need to move my booking to ${sayDate(second)} at 11am`),
      /11:00/,
    );
    expect(moved.text).toContain("Your booking is moved");
    expect(await starts()).toEqual([at(second, "11:00")]);

    // The server dies with a reply that the provider has not taken, and a message that it has only just acknowledged.
    await customer.setDown(true);
    const { seq } = await owner.call(replyContract, {
      ...key,
      messageId: randomUUID(),
      content: "Ana here. See you then!",
    });
    await customer.write("Thanks Ana, shall I bring an apron?");
    await product.stop("SIGKILL");
    await customer.write("And may I bring a friend?");
    await customer.setDown(false);
    await product.start();
    await customer.repeatAll();
    // Killed in the middle of a request, it cannot know what became of it, and says so.
    await until(async () => {
      const delivery = (await owner.call(channelThreadContract, key))?.deliveries.find(
        (each) => each.seq === seq,
      );
      if (delivery?.state === "failed") await owner.call(resendContract, { ...key, seq });
      return (await unread()).length > 0;
    });
    expect((await next()).text).toContain("Ana here. See you then!");
    await until(
      async () => (await written()).filter((each) => /apron|friend/.test(each)).length >= 2,
    );

    await owner.call(handBackContract, key);
    await customer.repeatAll();
    expect((await say("Where do I park again?")).text).toMatch(/park/i);

    const all = await written();
    expect(all.filter((each) => /apron|friend/.test(each))).toHaveLength(2);
    expect(all).toEqual([...new Set(all)]);
    expect(await unread()).toEqual([]);
    expect(await starts()).toHaveLength(1);
    expect(await owner.all(listConversationsContract, { agentId })).toHaveLength(1);
  },
);
