import { once } from "node:events";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { issueMemberToken } from "@/server/features/accounts/tokens";
import { sign } from "@/shared/client/envelope";
import { REVISION, REVISION_HEADER } from "@/shared/extension/revision";
import { listAgentsContract } from "@/shared/contracts/agents/agents";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

/** As the first release's client sends them: signed, and with no revision. */
async function connectAs(kind: "extension" | "apiKey") {
  const { owner } = await server.business();
  const { token, key } = await server
    .platform()
    .transact((tx) => issueMemberToken(tx, kind, owner));
  const timestamp = Math.floor(Date.now() / 1000);
  const signature = { HMAC: sign("", timestamp, key), Timestamp: String(timestamp) };
  async function listAgents(more = {}) {
    const headers = { authorization: `Bearer ${token}`, ...signature, ...more };
    return (await fetch(`${server.url}/api/${listAgentsContract.path}`, { headers })).json();
  }
  return { listAgents, handshake: { token, ...signature } };
}

test("the first release's extension is told to update, and its token works once it has", async () => {
  const { listAgents, handshake } = await connectAs("extension");
  expect(await listAgents()).toMatchObject({
    code: "extension_outdated",
    result: expect.stringMatching(/needs updating.*\/admin\/extension$/),
  });

  // A refused socket is what puts "!" on its toolbar button.
  const socket = io(server.url, { transports: ["websocket"], auth: handshake });
  onTestFinished(() => void socket.close());
  const [refusal] = await once(socket as never, "connect_error");
  expect(refusal.data.code).toBe("extension_outdated");

  for (const revision of [REVISION, REVISION + 1])
    expect(await listAgents({ [REVISION_HEADER]: revision })).toMatchObject({ error: false });
});

test("a script's key needs no revision", async () => {
  expect(await (await connectAs("apiKey")).listAgents()).toMatchObject({ error: false });
});
