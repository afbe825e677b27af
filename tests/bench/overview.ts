// The overview of 100,000 rows, against one GROUP BY over the same rows.
import assert from "node:assert/strict";
import { agentAnalyticsContract } from "@/shared/contracts/analytics";
import { startTestServer } from "@/tests/support/test-server";
import { medianTimes, reportRatio } from "./measure";
import { seedRows } from "./seed-rows";

const ROWS = 100_000;
/** A lead, a conversation, two messages and an order. */
const ROWS_A_PERSON = 5;
const ROUNDS = 11;

const server = await startTestServer();
const { db } = server.platform();
const { owner, agentId, teamId } = await server.business();
const people = ROWS / ROWS_A_PERSON;
await seedRows(db, { agentId, teamId, accountId: owner.accountId }, people);
await db.execute("analyze");

const groupBy = () =>
  db.execute(`
    select created_at::date, count(*) from (
      select created_at from leads union all select created_at from conversations
      union all select created_at from messages union all select created_at from orders
    ) every_row group by 1`);

// The longest period, so that no row is left out. It is timed through HTTP.
const overview = () =>
  owner.call(agentAnalyticsContract, { agentId, days: 366, timezone: "America/New_York" });

const { totals, income } = await overview();
assert.deepEqual([totals.conversations, totals.questions, totals.leads], [people, people, people]);
assert.equal(
  income?.reduce((sum, { sales }) => sum + sales, 0),
  people * 4500,
);

const [floor, ours] = await medianTimes(ROUNDS, [groupBy, overview]);
await server.stop();
reportRatio("Overview of 100,000 rows", ours, floor, 3);
