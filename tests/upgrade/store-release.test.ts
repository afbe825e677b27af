// Stores today's installation, and what its calls answer, for every later version to open:
// RELEASE=NAME npx vitest run tests/upgrade/store-release
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { features } from "@/server/features";
import { tokens } from "@/server/features/accounts/tables";
import { writeBackup } from "@/server/features/operations/backup/write-backup";
import { hashToken } from "@/server/platform/secrets";
import { sampleInput } from "@/tests/access/sample-input";
import { makeAllThings } from "@/tests/access/thing";
import { readAllRows } from "@/tests/support/stored";
import { startTestServer } from "@/tests/support/test-server";
import { fillTheRest, MAY_BE_EMPTY } from "./fill-the-rest";
import { RELEASES, releaseSettings, SESSION_TOKEN } from "./settings";

/** Their replies tell of the moment, not of what is stored; and the last changes something. */
const NOT_REPLAYED = /search-status|getRazorpayOauthUrl|exportPerson|attachmentLink|disconnect/i;

const name = process.env.RELEASE ?? "";

test.runIf(name)("a release is stored with a row in every table", async () => {
  const server = await startTestServer(await releaseSettings());
  onTestFinished(server.stop);
  const business = await server.business();
  const { agentId, teamId } = business;
  const things = {
    agentId,
    teamId,
    inputParam: agentId,
    ...(await makeAllThings({ ...business, server, secret: "Zoë's words" })),
  };
  const operator = await server.operator();
  await fillTheRest(server, operator, things);
  await server.settled();

  const platform = server.platform();
  const rows = await readAllRows(platform.db);
  const empty = Object.keys(rows).filter(
    (table) => rows[table].length === 0 && !MAY_BE_EMPTY.includes(table),
  );
  expect(empty, "Give each of these tables a row, in fill-the-rest.ts").toEqual([]);

  const replies = [];
  for (const { contract } of features.flatMap(({ routes }) => routes ?? [])) {
    if (contract.method !== "GET" || NOT_REPLAYED.test(contract.path)) continue;
    const input = sampleInput(contract, things);
    const result = await operator.call(contract, input).catch(() => undefined);
    if (result !== undefined) replies.push({ path: contract.path, input, result });
  }

  const { tokenId } = operator;
  await platform.db
    .update(tokens)
    .set({ hash: hashToken(SESSION_TOKEN) })
    .where(eq(tokens.id, tokenId));
  await mkdir(join(RELEASES, name));
  const { takenAt } = await writeBackup(platform, join(RELEASES, name, "backup.tar.gz"));
  await writeFile(
    join(RELEASES, name, "replies.json"),
    JSON.stringify({ takenAt, tokenId, replies }),
  );
});
