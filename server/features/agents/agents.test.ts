import { expect, test } from "vitest";
import { teamPlans } from "@/server/features/plans/tables";
import {
  agentDetailsContract,
  createAgentContract,
  listAgentsContract,
} from "@/shared/contracts/agents";
import { listDocumentsContract } from "@/shared/contracts/brain";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

test.each([
  ["Zoë's Café & Bar", "zoes-cafe-bar"],
  ["Badminton Coach", "badminton-coach"],
  ["Admin", "admin-2"],
  ["陶芸教室", "agent"],
])("%s gets the username %s, and is public at once", async (name, username) => {
  const { agentId } = await (await server.member()).call(createAgentContract, { name });
  const found = await server
    .client()
    .call(agentDetailsContract, { inputParam: username.toUpperCase() });
  expect(found).toMatchObject({ agentId, name, username, isActive: true });
});

test("agents made at once under one name each get a username of their own", async () => {
  const owner = await server.member();
  await Promise.all(
    Array.from({ length: 12 }, () => owner.call(createAgentContract, { name: "Twin" })),
  );
  expect(
    new Set((await owner.all(listAgentsContract, {})).map(({ username }) => username)).size,
  ).toBe(12);
});

test("pasted text starts the brain", async () => {
  const owner = await server.member();
  const { agentId } = await owner.call(createAgentContract, {
    name: "Kiln",
    additionalDetails: "We fire on Fridays.",
  });
  expect(await owner.all(listDocumentsContract, { agentId })).toMatchObject([
    { documentTitle: "About Kiln" },
  ]);
});

test("a plan's limit on agents holds when requests race", async () => {
  const owner = await server.member();
  await server.platform().db.insert(teamPlans).values({ teamId: owner.teamId, planId: "solo" });
  const results = await Promise.allSettled(
    Array.from({ length: 6 }, () => owner.call(createAgentContract, { name: "Racer" })),
  );
  expect(
    results
      .map((result) => (result.status === "rejected" ? result.reason.code : "made"))
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual(["made", "made", ...Array(4).fill("plan_limit")]);
});
