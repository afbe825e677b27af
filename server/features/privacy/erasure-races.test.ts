// On PostgreSQL these are real races. The embedded database runs them one transaction at a time.
import { randomUUID } from "node:crypto";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gt, sql } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { tokens } from "@/server/features/accounts/tables";
import { findAgent } from "@/server/features/agents/find-agent";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { leaveContact } from "@/server/features/conversations/leave-contact";
import { rowsOf } from "@/server/platform/database/database";
import { hashToken } from "@/server/platform/secrets";
import { createClient } from "@/shared/client/client";
import { encrypt, sign } from "@/shared/client/envelope";
import { startVisitContract } from "@/shared/contracts/agents/agents";
import {
  listConversationsContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import {
  listLeadsContract,
  saveLeadContract,
  updateLeadContract,
} from "@/shared/contracts/leads/leads";
import { erasePersonContract } from "@/shared/contracts/privacy";
import {
  authUrlContracts,
  finishConnectingContract,
  OAUTH_PROVIDERS,
  type OAuthProvider,
} from "@/shared/contracts/scheduling/calendars";
import { DAY_MS } from "@/shared/time/time";
import { startCalendars } from "@/tests/stand-ins/calendars/index";
import { openChat } from "@/tests/support/chat";
import { openDiary } from "@/tests/support/diary";
import { until, useTestServer } from "@/tests/support/test-server";
import { findTraces, finishWork } from "@/tests/support/traces";

const calendars = await startCalendars();
const server = useTestServer(calendars.settings);
afterAll(() => calendars.stop());

async function deskWithPerson() {
  const diary = await openDiary(server);
  const { owner, agentId } = diary;
  const name = `quill${randomUUID().slice(0, 8)}`;
  const person = { name, email: `${name}@example.com` };
  const chat = await openChat(server, agentId);
  await chat.ask("Hello");
  await chat.leave(person);
  const [{ leadId }] = await owner.all(listLeadsContract, { agentId });
  return {
    ...diary,
    chat,
    person,
    leadId,
    asGuest: { name, userId: person.email },
    erase: () => owner.call(erasePersonContract, { leadId }),
    traces: () => finishWork(server).then(() => findTraces(server, [name])),

    async connect(provider: OAuthProvider) {
      const account = calendars.newAccount();
      const { authUrl } = await owner.call(authUrlContracts[provider], { agentId });
      const state = new URL(authUrl).searchParams.get("state") ?? "";
      await owner.call(finishConnectingContract, { code: account.code, state });
      await server.settled();
      return account;
    },
  };
}

/** Holds the calendar's calls of one method until they are released. */
function stall(account: ReturnType<typeof calendars.newAccount>, method: string) {
  const gate = { isReached: false, release: () => {} };
  const released = new Promise<void>((resolve) => (gate.release = resolve));
  account.delay = async (called) => {
    if (called !== method) return;
    gate.isReached = true;
    await released;
  };
  return gate;
}

test.each(["their browser", "a new browser", "the team's key"])(
  "a booking from %s that waits on a slow calendar does not bring them back",
  async (from) => {
    const desk = await deskWithPerson();
    const booker = {
      "their browser": desk.chat.visitor,
      "a new browser": await server.visitor(desk.agentId),
      "the team's key": desk.owner,
    }[from];
    const gate = stall(await desk.connect("google"), "GET");
    const booking = desk.book("09:00", desk.asGuest, booker).catch((error) => error);
    await until(() => gate.isReached);
    await desk.erase();
    gate.release();
    expect(await booking).toMatchObject({ status: 409, code: "just_erased" });
    expect(await desk.traces()).toEqual([]);
  },
);

test("someone who comes back after being erased can book", async () => {
  const desk = await deskWithPerson();
  await desk.erase();
  const erasedAt = server.platform().now();
  await until(() => server.platform().now() > erasedAt);
  expect(await desk.book("09:00", desk.asGuest)).toMatchObject({ status: "confirmed" });
});

test.each(["their chat", "a new chat"])(
  "a message to %s that is still uploading does not bring them back",
  async (target) => {
    const { agentId, owner, person, erase, traces } = await deskWithPerson();
    const { token, key } = await server.client().call(startVisitContract, { agentId });
    const visitor = createClient({ baseUrl: server.url, credentials: { token, key } });
    const ids = { agentId, conversationId: randomUUID() };
    await visitor.call(sendMessageContract, { ...ids, messageId: randomUUID(), content: "Hi" });
    const details = { agentId, newLead: person, sessionId: ids.conversationId };
    await visitor.call(saveLeadContract, details);

    const message = {
      ...ids,
      ...(target === "a new chat" && { conversationId: randomUUID() }),
      messageId: randomUUID(),
      content: `It is ${person.name} again`,
    };
    const data = encrypt(JSON.stringify(message), key);
    const timestamp = Math.floor(server.platform().now().getTime() / 1000);
    // Admitting a caller who has long been idle notes the time, which shows that it has happened.
    const isTheirs = eq(tokens.hash, hashToken(token));
    const idleSince = new Date(timestamp * 1000 - DAY_MS);
    const { db } = server.platform();
    await db.update(tokens).set({ lastUsedAt: idleSince }).where(isTheirs);
    const upload = request(`${server.url}/api/chat/send`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${token}`,
        hmac: sign(data, timestamp, key),
        timestamp,
        "content-type": "application/json",
      },
    });
    const reply = new Promise((resolve) => upload.on("response", (body) => resolve(json(body))));
    upload.write('{"data":');
    await until(() => db.$count(tokens, and(isTheirs, gt(tokens.lastUsedAt, idleSince))));
    await erase();
    upload.end(`"${data}"}`);

    expect(await reply).toMatchObject({ error: true });
    expect(await traces()).toEqual([]);
    expect(await owner.all(listConversationsContract, { agentId })).toEqual([]);
  },
);

test.each(OAUTH_PROVIDERS)("an event that %s is still creating is removed", async (provider) => {
  const desk = await deskWithPerson();
  const account = await desk.connect(provider);
  const gate = stall(account, "POST");
  await desk.book("09:00", desk.asGuest);
  await until(() => gate.isReached);
  await desk.erase();
  gate.release();
  expect(await desk.traces()).toEqual([]);
  expect(account.events).toEqual([]);
});

test("an event whose id never reached us is removed", async () => {
  const desk = await deskWithPerson();
  const account = await desk.connect("google");
  account.losesNextReply = true;
  await desk.book("09:00", desk.asGuest);
  await until(() => account.events.length === 1);
  await desk.erase();
  await finishWork(server);
  expect(account.events).toEqual([]);
});

test("erasing someone while their chat is taking new details fails neither", async () => {
  const { agentId, chat, person, erase, traces } = await deskWithPerson();
  await server.settled();
  let erasing: Promise<unknown> | undefined;
  await server.platform().transact(async (tx) => {
    const [conversation, agent] = [
      await lockConversation(tx, chat.conversationId),
      await findAgent(tx, agentId),
    ];
    erasing = erase();
    // Erasure now takes whatever locks it takes before this chat's.
    // On the embedded database it takes none, and waits for this transaction.
    const waitingForUs = sql`select from pg_locks
      where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
    if (tx.config.DATABASE_URL)
      await until(async () => (await rowsOf(tx, waitingForUs)).length > 0);
    if (agent && conversation)
      await leaveContact(tx, agent, conversation, { ...person, phone: "01632 960123" });
  });
  expect(await erasing).toBeNull();
  expect(await traces()).toEqual([]);
});

test("erasure that races with everything a person can do leaves nothing, and breaks nothing", async () => {
  for (let round = 0; round < 6; round += 1) {
    const desk = await deskWithPerson();
    const { chat, person } = desk;
    const outcomes = await Promise.allSettled([
      chat.say(`I am ${person.name}`),
      chat.leave({ ...person, phone: "01632 960123" }),
      desk.book("09:00", { ...desk.asGuest, ...chat.key }, chat.visitor),
      chat.replyAs(desk.owner, `Hello ${person.name}`),
      sleep(round * 15).then(desk.erase),
    ]);
    expect(outcomes.at(-1)?.status).toBe("fulfilled");
    expect(outcomes.filter((each) => "reason" in each && each.reason.status >= 500)).toEqual([]);
    expect(await desk.traces()).toEqual([]);
  }
});

test("mail to an address that the team replaced is erased too", async () => {
  const desk = await deskWithPerson();
  await desk.book("09:00", desk.asGuest);
  await server.settled();
  await desk.owner.call(updateLeadContract, { leadId: desk.leadId, email: "new@example.com" });
  await desk.erase();
  expect(await desk.traces()).toEqual([]);
});
