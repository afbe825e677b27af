// Walks every contract that the server serves, so a new call is covered without anyone remembering.
import { beforeAll, describe, expect, test } from "vitest";
import { features } from "@/server/features";
import type { ApiError, Client } from "@/shared/client/client";
import type { Contract } from "@/shared/contracts/contract";
import { useTestServer } from "@/tests/support/test-server";
import { sampleInput } from "./sample-input";
import { makeAllThings } from "./thing";

const SECRET = "private-to-the-owner";
/** Ids that the caller makes up, or that select nothing. */
const FREE_IDS = new Set(["chainId", "messageId", "maxId"]);

const server = useTestServer({ LIMIT_VISITOR_MESSAGES_PER_MINUTE: "10000" });
const contracts = features.flatMap(({ routes }) => routes ?? []).map(({ contract }) => contract);
const each = (keep: (contract: Contract) => boolean | undefined) =>
  contracts
    .filter(keep)
    .map((contract) => [`${contract.method} ${contract.path}`, contract] as const);

const things: Record<string, string> = {};

beforeAll(async () => {
  const business = await server.business();
  Object.assign(things, {
    agentId: business.agentId,
    inputParam: business.agentId,
    teamId: business.teamId,
  });
  Object.assign(things, await makeAllThings({ ...business, server, secret: SECRET }));
});

const attempt = (client: Client, contract: Contract, named = things) =>
  client.call(contract, sampleInput(contract, named)).then(
    (result) => ({ status: 200, text: JSON.stringify(result) }),
    ({ status, message }: ApiError) => ({ status, text: message }),
  );

function expectNothingPrivate({ status, text }: { status: number; text: string }) {
  expect(text).not.toContain(SECRET);
  expect(status).not.toBe(500);
}

describe.each(each(() => true))("%s", (_, contract) => {
  const isPublic = contract.access === "public";

  test("has a thing for each id that it takes (add one to tests/access/things)", () => {
    const required = Object.entries(contract.input.shape).filter(
      ([, field]) => !field.safeParse(undefined).success,
    );
    const ids = required
      .map(([name]) => name)
      .filter((name) => name.endsWith("Id") && !FREE_IDS.has(name));
    expect(ids.filter((name) => !things[name] && !(name in (contract.example ?? {})))).toEqual([]);
  });

  test("gives a stranger nothing private", async () => {
    const reply = await attempt(server.client(), contract);
    expectNothingPrivate(reply);
    expect(isPublic || reply.status === 401).toBe(true);
  });

  test("gives another visitor of the same agent nothing private", async () => {
    const reply = await attempt(await server.visitor(things.agentId ?? ""), contract);
    expectNothingPrivate(reply);
    expect(isPublic || contract.access === "visitor" || reply.status === 403).toBe(true);
  });
});

const namesAThing = (contract: Contract) =>
  Object.keys(contract.input.shape).some((name) => name.endsWith("Id") && !FREE_IDS.has(name));

describe.each(
  each((contract) => !["public", "operator"].includes(contract.access) && namesAThing(contract)),
)("%s", (_, contract) => {
  test("is a 404 to another team (a 400 means that its contract needs an `example`)", async () => {
    expect(await attempt(await server.member({ via: "session" }), contract)).toMatchObject({
      status: 404,
    });
  });

  test("gives another team nothing through an agent of its own", async () => {
    const { agentId, teamId } = await server.business();
    const neighbour = await server.member({ teamId, role: "owner", via: "session" });
    expectNothingPrivate(await attempt(neighbour, contract, { ...things, agentId, teamId }));
  });
});

const ROLE_BELOW = { admin: "member", owner: "admin", operator: "owner" } as const;

test.each(each(({ access }) => access in ROLE_BELOW))(
  "%s is closed to a lower role",
  async (_, contract) => {
    const role = ROLE_BELOW[contract.access as keyof typeof ROLE_BELOW];
    const member = await server.member({ teamId: things.teamId, role, via: "session" });
    expect(await attempt(member, contract)).toMatchObject({ status: 403 });
  },
);

test.each(each((contract) => contract.needsDashboardSession))(
  "%s is closed to keys and the extension",
  async (_, contract) => {
    for (const via of ["apiKey", "extension"] as const) {
      const owner = await server.member({ teamId: things.teamId, role: "owner", via });
      expect(await attempt(owner, contract)).toMatchObject({ status: 403 });
    }
  },
);
