import { expect, test } from "vitest";
import type { Client } from "@/shared/client/client";
import { markReadContract } from "@/shared/contracts/conversations";
import {
  listNotificationsContract,
  markAllNotificationsReadContract,
  markNotificationReadContract,
  unreadCountContract,
} from "@/shared/contracts/notifications";
import { UNKNOWN_QUESTION } from "@/tests/fixtures/pottery";
import { openChat } from "@/tests/support/chat";
import { listen, useTestServer } from "@/tests/support/test-server";
import listeners from "./listeners/conversations";

const server = useTestServer();

async function badge(member: Client) {
  await server.settled();
  return (await member.call(unreadCountContract, {})).unread;
}

async function notificationsOf(member: Client) {
  await server.settled();
  return member.all(listNotificationsContract, {});
}

test("every member is told who wrote what, and reads it for themselves", async () => {
  const { owner, agentId, teamId } = await server.business();
  const teammate = await server.member({ teamId });
  const socket = await listen(teammate);
  const chat = await openChat(server, agentId);
  const { seq } = await chat.ask("Good morning");

  await expect
    .poll(() => socket.events.find(({ name }) => name === "notification")?.payload)
    .toMatchObject({
      teamId,
      type: "chat",
      agentName: "Harbour Pottery",
      title: expect.stringMatching(/^Visitor \w{4} started a chat$/),
      message: "Good morning",
    });
  await owner.call(markReadContract, { ...chat.key, seq });
  expect([await badge(owner), await badge(teammate)]).toEqual([0, 1]);
});

test("a conversation has one notification, renewed by each thing that needs the team", async () => {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);

  await chat.ask(UNKNOWN_QUESTION);
  expect(await notificationsOf(owner)).toMatchObject([
    { title: expect.stringContaining("needs an answer"), message: UNKNOWN_QUESTION },
  ]);
  await chat.leave({ name: "Sam", email: "sam@example.com" });
  expect(await notificationsOf(owner)).toMatchObject([{ title: "New lead: Sam" }]);

  await owner.call(markAllNotificationsReadContract, {});
  await chat.replyAs(owner, "Spain.");
  expect(await badge(owner)).toBe(0);
  await chat.say("Really?");
  await chat.say("Thanks!");
  expect(await notificationsOf(owner)).toMatchObject([
    { type: "message", title: "Sam wrote", message: "Thanks!", unread: true },
  ]);
});

test("a job that runs again does not bring back what was read", async () => {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);
  await chat.ask("Hello");
  const notificationId = (await notificationsOf(owner))[0]?.notificationId ?? "";
  await owner.call(markNotificationReadContract, { notificationId });

  await listeners[0]?.run(server.platform(), { ...chat.key, seq: 1 } as never);
  expect(await badge(owner)).toBe(0);
});

test("reading part of a thread leaves a later message's notification unread", async () => {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);
  await chat.ask("Hello");
  const { seq } = await chat.replyAs(owner, "Hello from us.");
  await chat.say("One more thing");
  await server.settled();

  await owner.call(markReadContract, { ...chat.key, seq });
  expect(await badge(owner)).toBe(1);
});
