import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { features } from "@/server/features";
import { connectLive } from "@/shared/client/live";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import {
  listConversationsContract,
  listMessagesContract,
  markReadContract,
  recentMessagesContract,
  resolveContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { UNKNOWN_QUESTION } from "@/tests/fixtures/pottery";
import { openChat } from "@/tests/support/chat";
import { listen, until, useTestServer } from "@/tests/support/test-server";

const server = useTestServer({ LIMIT_VISITOR_MESSAGES_PER_MINUTE: "6" });

test("a message reaches its visitor and its team at once, and nobody else", async () => {
  const [{ owner, agentId }, neighbour] = [await server.business(), await server.member()];
  const [chat, otherChat] = [await openChat(server, agentId), await openChat(server, agentId)];
  const [team, visitor, ...others] = await Promise.all(
    [owner, chat.visitor, otherChat.visitor, neighbour].map(listen),
  );
  await chat.ask("Hello");
  await chat.replyAs(owner, "Welcome in.");

  const replyHeardBy = (socket: typeof team) =>
    until(() =>
      socket?.events.find(({ payload }) => "sender" in payload && payload.sender === "member"),
    );
  expect((await replyHeardBy(visitor)).payload).toMatchObject({
    content: "Welcome in.",
    senderName: null,
  });
  expect((await replyHeardBy(team)).payload).toMatchObject({
    senderName: owner.email.split("@")[0],
  });
  expect(others.flatMap(({ events }) => events)).toEqual([]);
});

test("a conversation belongs to the visitor and the agent that began it", async () => {
  const { owner, agentId } = await server.business();
  const second = await owner.call(createAgentContract, { name: "Second" });
  const { conversationId, ask } = await openChat(server, agentId);
  await ask("Hello");
  const message = { conversationId, messageId: randomUUID(), content: "Mine now" };

  const other = await server.visitor(agentId);
  await expect(other.all(listMessagesContract, { conversationId })).rejects.toMatchObject({
    status: 404,
  });
  await expect(other.call(sendMessageContract, { ...message, agentId })).rejects.toMatchObject({
    status: 404,
  });
  await expect(
    owner.call(sendMessageContract, { ...message, agentId: second.agentId }),
  ).rejects.toMatchObject({ status: 404 });
});

test("replies sent at once get one `seq` each, and are read on from the last one held", async () => {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);
  await chat.ask("Hello");
  await Promise.all(["a", "b", "c", "d"].map((text) => chat.replyAs(owner, text)));

  const { conversationId } = chat;
  const first = await chat.visitor.page(listMessagesContract, {
    conversationId,
    after: 2,
    limit: 3,
  });
  const rest = await chat.visitor.page(listMessagesContract, {
    conversationId,
    after: 2,
    cursor: first.nextCursor,
  });
  expect([...first.rows, ...rest.rows].map(({ seq, sender }) => `${seq} ${sender}`)).toEqual([
    "3 system",
    "4 member",
    "5 member",
    "6 member",
    "7 member",
  ]);
  expect(rest.nextCursor).toBeUndefined();
});

test("the inbox is newest first, paged, filtered, and unread for each member apart", async () => {
  const { owner, agentId, teamId } = await server.business();
  const teammate = await server.member({ teamId });
  const [stuck, done, quiet] = [
    await openChat(server, agentId),
    await openChat(server, agentId),
    await openChat(server, agentId),
  ];
  await stuck.ask(UNKNOWN_QUESTION);
  await done.ask("Hello");
  await owner.call(resolveContract, done.key);
  const { seq } = await quiet.ask("Hello");
  await owner.call(markReadContract, { conversationId: quiet.conversationId, seq });

  const ids = (rows: { conversationId: string }[]) => rows.map((row) => row.conversationId);
  const first = await owner.page(listConversationsContract, { agentId, limit: 2 });
  const second = await owner.page(listConversationsContract, { agentId, cursor: first.nextCursor });
  expect(ids([...first.rows, ...second.rows])).toEqual(ids([quiet, done, stuck]));
  expect(
    ids(await owner.all(listConversationsContract, { agentId, filter: "needsPerson" })),
  ).toEqual(ids([stuck]));
  expect(ids(await owner.all(listConversationsContract, { agentId, filter: "resolved" }))).toEqual(
    ids([done]),
  );

  expect(first.rows[0]?.unread).toBe(false);
  expect((await teammate.all(listConversationsContract, { agentId }))[0]?.unread).toBe(true);
});

test("the inbox previews what a person last wrote, not the agent's answer", async () => {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);
  const inbox = () => owner.all(listConversationsContract, { agentId });
  await chat.ask("Hello");
  expect(await inbox()).toMatchObject([{ preview: "Hello", previewSender: "visitor" }]);
  await chat.replyAs(owner, "Welcome in.");
  await owner.call(resolveContract, chat.key);
  expect(await inbox()).toMatchObject([{ preview: "Welcome in.", previewSender: "member" }]);
});

test("a long message and a flood are refused with the limit, and a retry is not counted", async () => {
  const { agentId } = await server.business();
  const chat = await openChat(server, agentId);
  await expect(chat.say("a".repeat(4001))).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining("4,000"),
  });

  const { messageId } = await chat.say("Hello");
  for (let count = 1; count < 6; count += 1) await chat.say("Hello");
  await expect(chat.say("Hello")).rejects.toMatchObject({
    status: 429,
    message: expect.stringContaining("6 messages a minute"),
  });
  expect((await chat.say("Hello", messageId)).seq).toBe(1);

  server.nowIs(new Date(Date.now() + 61_000));
  expect((await chat.say("Back again")).content).toBe("Back again");
  const written = (await chat.messages()).filter(({ sender }) => sender === "visitor");
  expect(written.map(({ content }) => content)).toEqual([...Array(6).fill("Hello"), "Back again"]);
});

test("a refused message leaves a resolved chat as it was, and retries at once reopen it with one", async () => {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);
  const { conversationId } = chat;
  for (let count = 0; count < 6; count += 1) await chat.say("Hello");
  await owner.call(resolveContract, { conversationId });
  const before = await chat.messages();
  const statuses = async () =>
    (await owner.all(listConversationsContract, { agentId })).map(({ status }) => status);

  await expect(chat.say("One too many")).rejects.toMatchObject({ status: 429 });
  expect([await chat.messages(), await statuses()]).toEqual([before, ["resolved"]]);

  server.nowIs(new Date(Date.now() + 61_000));
  const messageId = randomUUID();
  const sent = await Promise.all(Array.from({ length: 5 }, () => chat.say("Back", messageId)));
  expect(sent.map(({ seq }) => seq)).toEqual(Array(5).fill(before.length + 1));
  expect(await statuses()).toEqual(["open"]);
});

test("any text is stored as it was typed, but for what a database cannot hold", async () => {
  const chat = await openChat(server, (await server.business()).agentId);
  const typed = `予約 👩‍🎨 '); drop table messages; -- <b>$1</b>`;
  expect((await chat.say(`${typed}\0\ud83d`)).content).toBe(`${typed}\uFFFD`);
});

test("a person's data can be exported, and erasing it leaves others alone", async () => {
  const { owner, agentId } = await server.business();
  for (const name of ["kept", "erased"]) {
    const chat = await openChat(server, agentId);
    await chat.ask(`The name is ${name}`);
    await chat.leave({ email: `${name}@example.com` });
  }
  await server.settled();
  const leadId = (await owner.all(listLeadsContract, { agentId }))[0]?.leadId ?? "";
  const steps = features.flatMap(({ personalData }) => personalData ?? []);

  const exported = JSON.stringify(
    await Promise.all(steps.map((step) => step.export(server.platform().db, leadId))),
  );
  expect(exported).toMatch(/The name is erased/);
  expect(exported).not.toMatch(/kept/);

  for (const step of steps) await server.platform().transact((tx) => step.erase(tx, leadId));
  const left = JSON.stringify([
    await owner.all(listLeadsContract, { agentId }),
    await owner.all(listConversationsContract, { agentId }),
    await owner.all(listNotificationsContract, {}),
  ]);
  expect(left).toMatch(/kept@example.com/);
  expect(left).not.toMatch(/erased/);
});

test("a long thread is read from its end, fifty at a time, with who holds it", async () => {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);
  await chat.ask("Hello");
  for (let count = 0; count < 52; count += 1) await chat.replyAs(owner, `Reply ${count}`);
  const whole = await chat.messages();
  const read = (before?: number) =>
    chat.visitor.call(recentMessagesContract, { ...chat.key, before });

  expect(whole).toHaveLength(55);
  expect(await read()).toEqual({ messages: whole.slice(5), heldBy: "person" });
  expect((await read(6)).messages).toEqual(whole.slice(0, 5));
  expect((await read(1)).messages).toEqual([]);
  expect((await read(9000)).messages).toEqual(whole.slice(5));
});

test("a visitor's socket carries their message once, and nothing that is not theirs to send", async () => {
  const { agentId } = await server.business();
  const [chat, other] = [await openChat(server, agentId), await openChat(server, agentId)];
  await other.say("Hello");
  let status = "";
  const live = connectLive(chat.visitor, {
    onEvent: () => undefined,
    onState: (state) => (status = state.status),
  });
  onTestFinished(live.close);
  await expect.poll(() => status).toBe("connected");

  const message = { agentId, ...chat.key, messageId: randomUUID(), content: "Hello" };
  expect(await live.call(sendMessageContract, message)).toMatchObject({
    seq: 1,
    sender: "visitor",
  });
  expect(await chat.visitor.call(sendMessageContract, message)).toMatchObject({ seq: 1 });
  expect(await live.call(sendMessageContract, { ...message, ...other.key })).toBeNull();
  expect(await live.call(listMessagesContract, chat.key)).toBeNull();
});
