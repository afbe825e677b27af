import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { putOnPlan } from "@/tests/support/plans";
import { useTestServer } from "@/tests/support/test-server";
import { creditsLeft, holdCredits, spendCredits } from "./credits";

const server = useTestServer();

const spend = (teamId: string, credits: number, reference: string = randomUUID()) =>
  server.platform().transact((tx) => spendCredits(tx, { teamId, credits, reference }));
const left = (teamId: string) =>
  creditsLeft(server.platform().db, server.platform().config, teamId, server.platform().now());

async function teamOnFreePlan() {
  const { teamId } = await server.member();
  await putOnPlan(server, teamId, "free");
  return teamId;
}

test("with billing off a team never runs out", async () => {
  const { teamId } = await server.member();
  expect(await spend(teamId, 1_000_000)).toBe(true);
  expect(await left(teamId)).toBe(Infinity);
});

test("charges made at once never exceed the month's credits", async () => {
  const teamId = await teamOnFreePlan();
  const results = await Promise.all(Array.from({ length: 8 }, () => spend(teamId, 30)));
  expect(results.filter(Boolean)).toHaveLength(3);
  expect(await left(teamId)).toBe(10);
});

test("holds made at once never exceed the credits, and one left by a crash lapses", async () => {
  const teamId = await teamOnFreePlan();
  const hold = () =>
    server
      .platform()
      .transact((tx) => holdCredits(tx, { teamId, credits: 30, reference: randomUUID() }));
  expect((await Promise.all(Array.from({ length: 8 }, hold))).filter(Boolean)).toHaveLength(3);
  server.nowIs(new Date(Date.now() + 3 * 60_000));
  expect(await hold()).toBe(true);
  expect(await left(teamId)).toBe(100);
});

test("a retried charge is taken once, and the next month starts afresh", async () => {
  const teamId = await teamOnFreePlan();
  server.nowIs("2030-01-31T23:00:00Z");
  expect([await spend(teamId, 60, "reply-1"), await spend(teamId, 60, "reply-1")]).toEqual([
    true,
    true,
  ]);
  expect(await left(teamId)).toBe(40);

  server.nowIs("2030-02-01T00:00:01Z");
  expect(await left(teamId)).toBe(100);
});
