// A month of slots for an agent with 10,000 past bookings, against one with 1,000:
// npx vite-node -c vitest.config.ts tests/bench/booking.ts
import { sql } from "drizzle-orm";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { startTestServer } from "@/tests/support/test-server";

const ROUNDS = 200;
const MOST_RATIO = 1.5;

/** Makes one real booking, and copies it into each of the hours before now. */
async function agentWith(pastBookings: number) {
  // A database each, or a scan of the whole table would slow both alike.
  const server = await startTestServer();
  const { owner, agentId } = await server.business();
  await owner.call(createEventTypeContract, { agentId, title: "Lesson" });
  const readMonth = () =>
    server.client().call(scheduleContract, { agentId, userTimezone: "America/New_York", days: 31 });
  const { date = "", slots = [] } =
    (await readMonth()).days.findLast(({ available }) => available) ?? {};
  const time = { date, startTime: slots[0]?.startTime ?? "", userTimezone: "America/New_York" };
  const { bookingId } = await owner.call(bookContract, {
    ...time,
    agentId,
    name: "Sam",
    userId: "sam@example.com",
  });

  for (const table of [sql`sessions`, sql`bookings`])
    await server.platform().db.execute(sql`
      insert into ${table}
      select (jsonb_populate_record(b, jsonb_build_object('id', md5(n::text)::uuid, 'session_id', md5(n::text)::uuid,
        'starts_at', at, 'ends_at', at + interval '45 minutes', 'buffer_ends_at', at + interval '55 minutes'))).*
      from ${table} b, generate_series(1, ${pastBookings}::int) n, lateral (select now() - n * interval '1 hour' as at) t
      where b.id = ${bookingId}`);
  const stored = await server.platform().db.$count(sql`bookings`);
  return { server, stored, readMonth, times: [] as number[] };
}

const agents = [await agentWith(1000), await agentWith(10_000)];
for (let round = 0; round < ROUNDS; round += 1) {
  for (const { readMonth, times } of agents) {
    const start = performance.now();
    await readMonth();
    times.push(performance.now() - start);
  }
}
for (const { server } of agents) await server.stop();

const [few = 0, many = 0] = agents.map(({ times }) => times.sort((a, b) => a - b)[ROUNDS / 2]);
console.log(
  `Median with ${agents[0]?.stored} bookings: ${few.toFixed(1)} ms; with ${agents[1]?.stored}: ${many.toFixed(1)} ms; ratio ${(many / few).toFixed(2)}`,
);
process.exitCode = many / few <= MOST_RATIO ? 0 : 1;
