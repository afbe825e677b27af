// A month of slots for "anyone" among 20 staff, against a month for one of them.
import { sessions } from "@/server/features/scheduling/tables";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";

import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { saveStaffContract } from "@/shared/contracts/scheduling/staff";
import { dayAt, instantAt, MINUTE_MS } from "@/shared/time/time";
import { everyDay } from "@/tests/support/diary";
import { startTestServer } from "@/tests/support/test-server";
import { medianTimes, reportRatio } from "./measure";

const [STAFF, DAYS, BOOKINGS_A_DAY, ROUNDS] = [20, 31, 3, 100];
const ZONE = "Europe/London";
const clock = (hour: number, minutes = 0) =>
  [hour, minutes].map((part) => String(part).padStart(2, "0")).join(":");

const server = await startTestServer();
const { owner, agentId } = await server.business();
const staffIds: string[] = [];
for (let nth = 0; nth < STAFF; nth += 1) {
  const availability = everyDay(clock(8 + (nth % 3), 15 * (nth % 4)), clock(17 + (nth % 3)));
  const person = { agentId, name: `Stylist ${nth}`, availability, timezone: ZONE };
  staffIds.push((await owner.call(saveStaffContract, person)).staffId);
}
const terms = { title: "Cut", meetingDuration: 50, bufferTime: 10, slotInterval: 15, staffIds };
const { eventTypeId } = await owner.call(createEventTypeContract, { agentId, ...terms });

const today = dayAt(Date.now(), ZONE);
// Listing reads only sessions, so these have no bookings.
for (const [nth, staffId] of staffIds.entries()) {
  const booked = Array.from({ length: DAYS * BOOKINGS_A_DAY }, (_, made) => {
    const hour = 11 + 2 * (made % BOOKINGS_A_DAY) + (nth % 2);
    const start = instantAt(today + Math.floor(made / BOOKINGS_A_DAY), clock(hour), ZONE);
    const [startsAt, endsAt, bufferEndsAt] = [0, 50, 60].map(
      (minutes) => new Date(start + minutes * MINUTE_MS),
    );
    const seat = {
      kind: "appointment",
      title: "Cut",
      capacity: 1,
      taken: 1,
      createdAt: new Date(),
    };
    return { ...seat, agentId, eventTypeId, staffId, startsAt, endsAt, bufferEndsAt };
  });
  await server.platform().db.insert(sessions).values(booked);
}
await server.platform().db.execute("analyze");

const readMonth = (staffId?: string) => () =>
  server.client().call(scheduleContract, { agentId, staffId, userTimezone: ZONE, days: DAYS });
const [anyone, one] = await medianTimes(ROUNDS, [readMonth(), readMonth(staffIds[0])]);
await server.stop();
reportRatio(`A month of slots for anyone among ${STAFF} staff, against one`, anyone, one, 5);
